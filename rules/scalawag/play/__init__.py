"""The course of a fight: setup, turns, views, prompts, previews, commands and victory."""
