"""A ship's track is kept in short strokes, so that a day adds little to what is sent."""

from msgspec import Struct
from msgspec.structs import replace

from rules.voyage.squares import STEPS, Square, minus

NIGHTFALL = "."
_LONGEST_STROKE = 60


class Stroke(Struct, frozen=True):
    start: Square
    end: Square
    steps: str
    """A d8's face for each step, and a stop wherever a day's move ended."""


Track = dict[int, Stroke]


def add_step(track: Track, origin: Square, target: Square) -> None:
    """After a fix the track begins afresh, away from where it ended."""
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
    last = track.get(len(track))
    if last and not last.steps.endswith(NIGHTFALL):
        track[len(track)] = replace(last, steps=last.steps + NIGHTFALL)


def seen_from(track: Track, origin: Square) -> Track:
    return {
        number: Stroke(minus(stroke.start, origin), minus(stroke.end, origin), stroke.steps)
        for number, stroke in track.items()
    }
