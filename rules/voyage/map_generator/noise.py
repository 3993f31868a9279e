"""Smooth randomness, in which squares that are close have values that are alike."""

from random import Random

Field = list[list[float]]
"""A value for every square, as `field[y][x]`."""


def noise(rng: Random, width: int, height: int, waves: dict[int, float]) -> Field:
    """Return a field that is the sum of several random waves.

    Each wave is given as its length in squares and its greatest height.
    """
    field = [[0.0] * width] * height
    for length, strength in waves.items():
        knots = [
            [strength * (2 * rng.random() - 1) for _ in range(width // length + 3)]
            for _ in range(height // length + 3)
        ]
        across, down = _blends(rng, width, length), _blends(rng, height, length)
        rows = [[row[i] + (row[i + 1] - row[i]) * part for i, part in across] for row in knots]
        field = [
            [
                value + above + (below - above) * part
                for value, above, below in zip(line, rows[i], rows[i + 1], strict=True)
            ]
            for line, (i, part) in zip(field, down, strict=True)
        ]
    return field


def _blends(rng: Random, count: int, length: int) -> list[tuple[int, float]]:
    """Return for each square of a line the knot before it, and how much the next one counts."""
    shift = rng.random()  # Keeps the knots of different waves out of line.
    positions = (divmod(index / length + shift, 1) for index in range(count))
    return [(int(knot), part * part * (3 - 2 * part)) for knot, part in positions]
