"""A voyage's scenario file, and the checks on it.

A scenario can leave its sea, its strangers and the timing of its forecast to the table's dice key,
so that reading the file gives little away.
"""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from rules.core import scenario
from rules.core.dice import Dice
from rules.core.scenario import Id, Name, Others, Post, draw
from rules.voyage.model.enums import LANDS, Craft, Job, Season, Terrain
from rules.voyage.model.options import DayNumber, Options
from rules.voyage.model.sea import GOAL, HOME, LARGEST, MOST_PLACES, SMALLEST, Place, PlaceKind, Sea
from rules.voyage.model.ship import Scores
from rules.voyage.model.squares import Square, key_of
from rules.voyage.model.truth import MOST_STRANGERS, Aim, Arrival, Encounters, Route, Stranger
from rules.voyage.weather.score import Score

Breadth = Annotated[int, Meta(ge=SMALLEST, le=LARGEST)]
LandShare = Annotated[int, Meta(ge=1, le=50)]
Row = Annotated[str, Meta(min_length=1, max_length=LARGEST)]


class Alternatives(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Other values for a stranger's fields. Each is as likely as the one that she is given."""

    craft: Others[Craft] = ()
    square: Others[Square] = ()
    route: Others[Route] = ()
    arrives: Others[Arrival] = ()


class StrangerEntry(Stranger, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A ship of the GM's, as a scenario file gives her."""

    or_one_of: Alternatives | None = None

    def every_square(self) -> list[Square]:
        """Return each square that she may start in or make for."""
        others = self.or_one_of or Alternatives()
        marks = (mark for route in (self.route, *others.route) for mark in route)
        return [self.square, *others.square, *marks]

    def drawn(self, key: str, dice: Dice) -> Stranger:
        """Return the stranger as one table has her, drawing each field independently."""
        fields = asdict(self)
        for name, others in asdict(fields.pop("or_one_of") or Alternatives()).items():
            fields[name] = draw((fields[name], *others), dice, "stranger", key, name)
        return Stranger(**fields)


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """The settings for a sea that is generated in secret, anew for each table."""

    width: Breadth
    height: Breadth
    land: LandShare
    traders: Annotated[tuple[Name, ...], Meta(max_length=10)] = ()
    """The names of ships that ply between its ports."""


class ShipEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """A side's ship, as a scenario file gives her."""

    id: Id
    name: Name
    side: Id
    craft: Craft
    heavy: bool = False
    scores: Scores = Scores()
    square: Square | None = None
    """Where she starts. On a generated sea it is left out, and she starts off the home port."""


class Scenario(scenario.Scenario, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A voyage: its ships, its sea (drawn in `rows` or generated), its weather and its aim."""

    ships: Annotated[tuple[ShipEntry, ...], Meta(min_length=1, max_length=12)]
    generate: Recipe | None = None
    rows: Annotated[tuple[Row, ...], Meta(max_length=LARGEST)] = ()
    places: Annotated[dict[Id, Place], Meta(max_length=MOST_PLACES)] = {}
    strangers: Annotated[dict[Id, StrangerEntry], Meta(max_length=MOST_STRANGERS)] = {}
    season: Season = Season.DRY
    score: Score = 5
    forecast: dict[DayNumber, Score] = {}
    forecast_slips: Annotated[int, Meta(ge=0, le=100)] = 0
    """The most days by which a table's dice put off the whole forecast."""
    encounters: Encounters = Encounters()
    aim: Aim | None = None
    options: Options = Options()

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_ships()
        if bool(self.generate) == bool(self.rows):
            raise ValueError("Give either `generate` or `rows`")
        if self.rows:
            self._check_map()
        elif self.places or self.strangers or any(ship.square for ship in self.ships):
            raise ValueError("A generated sea takes no `places`, `strangers` or ship's `square`")

        drawn = [key for key, place in self.places.items() if place.kind is not PlaceKind.ISLAND]
        for call in self.aim.calls if self.aim else ():
            if call not in ([HOME, GOAL] if self.generate else drawn):
                raise ValueError(f"The aim calls at `{call}`, which is no port or landmark")

    def _check_ships(self) -> None:
        ids = [ship.id for ship in self.ships] + list(self.strangers)
        if len(set(ids)) != len(ids):
            raise ValueError("Two ships have the same id")
        for side in {ship.side for ship in self.ships} - set(self.side_ids):
            raise ValueError(f"There is no side `{side}`")
        for side in set(self.side_ids) - {ship.side for ship in self.ships}:
            raise ValueError(f"The side `{side}` has no ships")

    def _check_map(self) -> None:
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.rows[0]):
                raise ValueError(f"Row {number} is not as long as the first")
            for letter in set(row) - set(Terrain):
                raise ValueError(f"Row {number} holds {letter!r}, not one of {''.join(Terrain)}")

        sea = Sea.from_rows(self.rows, self.places)
        self._check_places(sea)
        for ship in self.ships:
            if ship.square is None:
                raise ValueError(f"{ship.name} needs a `square` on a coast, or at sea near the map")
            _check_afloat(sea, ship.name, [ship.square])
        for other in self.strangers.values():
            _check_afloat(sea, other.name, other.every_square())

    def _check_places(self, sea: Sea) -> None:
        taken: dict[Square, Place] = {}
        for place in self.places.values():
            name, where = place.title, key_of(place.square)
            if sea.at(place.square) not in LANDS:
                raise ValueError(f"{name} is not on land, at {where}. Move it, or paint land there")
            if place.kind is PlaceKind.PORT and sea.at(place.square) is not Terrain.PORT:
                raise ValueError(f"{name} is a port, so the map needs a {Terrain.PORT} at {where}")
            if (other := taken.setdefault(place.square, place)) is not place:
                raise ValueError(f"{name} is in the same square as {other.title}. Move one of them")


def _check_afloat(sea: Sea, name: str, squares: list[Square]) -> None:
    """Raise `ValueError` if a ship cannot be put in one of the squares."""
    for square in squares:
        if not sea.can_float(square):
            fault = "inland" if sea.is_inland(square) else "too far off the map"
            raise ValueError(
                f"{name} cannot be at {key_of(square)}, which is {fault}. "
                "Keep her and her route to coasts, and the sea near the map"
            )


def posts(voyage: Scenario) -> list[Post]:
    """Return the four posts of every ship."""
    return [
        Post(job.aboard(ship.id), f"{ship.name}'s {job}", ship.side, ship.name)
        for ship in voyage.ships
        for job in Job
    ]


def delay_forecast(forecast: dict[int, int], most_days: int, dice: Dice) -> dict[int, int]:
    """Return the forecast with all its days put off by one draw, of up to `most_days`."""
    delay = draw(range(most_days + 1), dice, "forecast")
    return {day + delay: score for day, score in forecast.items()}
