"""The structs that describe a race, and the rules that it cites."""
