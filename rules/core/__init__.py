"""What every game is built on: the contract, dice, events and hex geometry."""
