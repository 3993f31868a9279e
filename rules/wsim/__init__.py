"""Wooden Ships & Iron Men: simultaneous fleet battles on hexes.

`model/` holds the data, and there is a folder for each chapter of the rules. `play/turn.py` has the
sequence of play that joins the chapters, and `game.py` is what the server sees.
"""
