"""What each side sees and charts, and how it is told."""
