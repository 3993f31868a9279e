"""The weather, storms, and the seaworthiness check with the damage that comes of it."""
