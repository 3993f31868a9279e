"""Who can see which ship, and so who is sent which event."""
