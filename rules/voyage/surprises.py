"""What a scenario leaves to the table's dice key, so that reading its file gives little away."""

from msgspec import Struct
from msgspec.structs import asdict

from rules.core.dice import Dice
from rules.core.scenario import Others, draw
from rules.voyage.squares import Square
from rules.voyage.terms import Craft
from rules.voyage.truth import Arrival, Route, Stranger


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
        """Return her as one table has her. Each field is drawn apart from the others."""
        fields = asdict(self)
        for name, others in asdict(fields.pop("or_one_of") or Alternatives()).items():
            fields[name] = draw((fields[name], *others), dice, "stranger", key, name)
        return Stranger(**fields)


def slipped(forecast: dict[int, int], most_days: int, dice: Dice) -> dict[int, int]:
    """Return the forecast with all its days put off by one draw, of up to `most_days`."""
    delay = draw(range(most_days + 1), dice, "forecast")
    return {day + delay: score for day, score in forecast.items()}
