"""The rules of Seaboard's games, as pure functions, with the referee and the rule pages."""
