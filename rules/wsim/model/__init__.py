"""The game's data: structs, enums, commands, events, printed tables and the rules to cite."""
