"""The structs, enums, printed tables and geometry that the rest of the game is built on."""
