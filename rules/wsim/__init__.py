"""Wooden Ships & Iron Men: simultaneous fleet battles on hexes. One module per chapter."""
