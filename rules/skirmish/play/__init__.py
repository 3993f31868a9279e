"""Playing a skirmish: its setup, commands, order of play, views and ending."""
