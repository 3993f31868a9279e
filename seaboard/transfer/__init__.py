"""Exports and imports of tables, and the audit of their dice."""
