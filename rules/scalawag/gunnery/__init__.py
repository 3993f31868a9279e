"""The rules of combat: arcs, shots, damage and ammunition."""
