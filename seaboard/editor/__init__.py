"""The scenario editor: its page, and the checks that it asks for."""
