"""Running a battle: setup, the turn, commands, and what each audience is shown and asked."""
