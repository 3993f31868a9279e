"""Firing a volley, saving against it, and taking the damage."""
