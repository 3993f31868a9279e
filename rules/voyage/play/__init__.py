"""Playing a voyage: its setup, the players' commands, the order of a day, and the views."""
