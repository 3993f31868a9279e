"""Scalawag Seas: ships built to a budget, and fought on hexes."""
