"""A ship's track is kept in short strokes, so that a day adds little to what is sent."""

from msgspec import Struct
from msgspec.structs import replace

from rules.voyage.model.squares import STEPS, Square, minus

NIGHTFALL = "."
_LONGEST_STROKE = 60


class Stroke(Struct, frozen=True):
    """An unbroken stretch of a track."""

    start: Square
    end: Square
    steps: str
    """A d8's face for each step, and a full stop wherever a day's move ended."""


Track = dict[int, Stroke]


def add_step(track: Track, origin: Square, target: Square) -> None:
    """Add one step to a track.

    A new stroke begins when the last is full, or when a fix has moved the ship from its end.
    """
    face = str(STEPS.index(minus(target, origin)) + 1)
    last = track.get(len(track))
    if last and last.end == origin and len(last.steps) < _LONGEST_STROKE:
        track[len(track)] = Stroke(last.start, target, last.steps + face)
    else:
        track[len(track) + 1] = Stroke(origin, target, face)


def square_before(track: Track, square: Square) -> Square | None:
    """Return the square from which the track came to `square`, or None if it ends elsewhere."""
    last = track.get(len(track))
    if last is None or last.end != square:
        return None
    return minus(square, STEPS[int(last.steps.rstrip(NIGHTFALL)[-1]) - 1])


def mark_nightfall(track: Track) -> None:
    """Mark the end of a day's move on a track, unless it is marked already."""
    last = track.get(len(track))
    if last and not last.steps.endswith(NIGHTFALL):
        track[len(track)] = replace(last, steps=last.steps + NIGHTFALL)


def relative_to(track: Track, origin: Square) -> Track:
    """Return a track with its squares counted from an origin."""
    return {
        number: Stroke(minus(stroke.start, origin), minus(stroke.end, origin), stroke.steps)
        for number, stroke in track.items()
    }
