"""Who can see which ship, and who is sent which event."""
