"""A regatta: the smallest game that the table can play."""
