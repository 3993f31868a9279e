"""Hidden ships, fog and reinforcements: what the battle games share of them."""
