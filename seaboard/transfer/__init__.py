"""Taking a table elsewhere, and checking its dice."""
