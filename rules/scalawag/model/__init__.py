"""The structs, enums and printed tables that the rest of the game is written in."""
