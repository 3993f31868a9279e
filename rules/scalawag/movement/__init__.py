"""The rules of movement: modes, costs, where a ship can go, and the move itself."""
