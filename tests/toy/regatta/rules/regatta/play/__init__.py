"""How a race is played, from the lobby to the finish."""
