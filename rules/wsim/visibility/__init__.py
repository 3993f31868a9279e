"""Who can see which ships, and who is shown each event."""
