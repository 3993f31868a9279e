"""Programs that help to develop Seaboard, and are not installed with it."""
