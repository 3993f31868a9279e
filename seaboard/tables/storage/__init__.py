"""Tables in the database: saving and loading them, their history, and their tokens."""
