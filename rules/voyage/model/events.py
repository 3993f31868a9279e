"""The kinds of entry in a voyage's log. A side's entries give squares by its own reckoning."""

from rules.core.events import Event, Ruled
from rules.voyage.model.enums import Harm, Weather
from rules.voyage.model.squares import Square


class Dawned(Event, tag="weather"):
    """The day's weather is shown."""

    weather: Weather


class Sailed(Event, tag="sailed"):
    """A ship has moved."""

    ship: str
    path: list[Square]
    """The squares of her move, beginning where she was."""


class Sighted(Event, tag="sighted"):
    """A ship or her party has seen something new."""

    ship: str
    square: Square


class Fixed(Event, tag="fixed"):
    """A ship's reckoning has been checked or corrected."""

    ship: str
    path: list[Square]
    """Where she was thought to be, and where she is."""


class Weathered(Event, tag="weathered"):
    """A ship has made a seaworthiness check."""

    ship: str
    harm: Harm


class LogEntry(Event, tag="entry"):
    """Anything else that goes in a ship's log."""


class GmNote(Event, tag="secret"):
    """A roll or a fact that only the GM may know."""


SideEvent = Sailed | Sighted | Fixed | Weathered | LogEntry | Ruled
"""The events that can be sent to a side."""
