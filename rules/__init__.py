"""The rules of the games, as pure functions, with the referee and the rule pages."""
