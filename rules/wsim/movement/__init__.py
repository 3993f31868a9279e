"""The rules of movement: wind, speed, plots, collisions, drift, anchors and withdrawal."""
