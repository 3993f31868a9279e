"""The rules of every game that Seaboard plays."""
