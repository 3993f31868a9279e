"""What the games share for letting a GM change a game in play."""
