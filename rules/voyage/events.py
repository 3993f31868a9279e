"""The kinds of entry in a voyage's log. Those told to a side give its own reckoning."""

from rules.core.events import Event, Ruled
from rules.voyage.squares import Square
from rules.voyage.terms import Harm, Weather


class Dawned(Event, tag="weather"):
    weather: Weather


class Sailed(Event, tag="sailed"):
    ship: str
    path: list[Square]
    """It begins where she was."""


class Sighted(Event, tag="sighted"):
    ship: str
    square: Square


class Fixed(Event, tag="fixed"):
    ship: str
    path: list[Square]
    """Where she was thought to be, and where she is."""


class Weathered(Event, tag="weathered"):
    ship: str
    harm: Harm


class Entered(Event, tag="entry"):
    """Anything else that goes in a ship's log."""


class Hidden(Event, tag="secret"):
    """A roll or a fact that only the GM may know."""


Entry = Sailed | Sighted | Fixed | Weathered | Entered | Ruled
"""What a side can be told."""
