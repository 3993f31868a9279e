"""The events of a skirmish. The page animates those that have places."""

from rules.core.events import Event
from rules.skirmish.model.compass import Place, Pose
from rules.skirmish.model.enums import Arc, Blow, Harm, Part
from rules.skirmish.model.wind import Wind


class WindChanged(Event, tag="wind", kw_only=True):
    """The wind has changed as a round begins."""

    wind: Wind


class Moved(Event, kw_only=True, tag="moved"):
    """One ship has moved, or several have drifted together."""

    tracks: dict[str, list[Pose]]
    """The poses that each ship went through, by her id."""


class Tacked(Event, kw_only=True, tag="tacked"):
    """A ship has rolled to tack."""

    ship: str
    success: bool


class Touched(Event, kw_only=True, tag="touched"):
    """A ship has met the land, or an `other` ship."""

    ship: str
    place: Place
    other: str | None = None
    blow: Blow | None = None


class Fired(Event, kw_only=True, tag="fired"):
    """A ship has fired a volley from `start`, at a target that lay at `end`."""

    ship: str
    target: str
    arc: Arc
    aim: Part
    hit: bool
    start: Pose
    end: Pose


class Saved(Event, kw_only=True, tag="saved"):
    """A Toughness save, and the box that it cost."""

    ship: str
    part: Part
    harm: Harm | None = None


class Left(Event, kw_only=True, tag="left"):
    """A ship has struck, sunk or escaped."""

    ship: str


class Worked(Event, kw_only=True, tag="worked"):
    """One of a ship's party has rolled for a job."""

    ship: str
    success: bool
