"""The wind, its changes and the drift that it causes."""

from msgspec import Struct

from rules.skirmish.model.compass import HALF_CIRCLE, HEADINGS, POINTS, Heading, apart
from rules.skirmish.model.enums import Strength
from rules.skirmish.model.options import Options
from rules.skirmish.model.tables import ATTITUDES, Attitude

ROUNDS_BETWEEN_ROLLS = 10
BACKS, WEAKENS, STRENGTHENS, VEERS = 1, 2, 5, 6
"""The faces of a d6 that change the wind."""
STRENGTHS = list(Strength)


class Wind(Struct, frozen=True, forbid_unknown_fields=True, rename={"source": "from"}):
    """A wind's direction and strength."""

    source: Heading
    """The heading that it blows from."""
    strength: Strength = Strength.MODERATE

    @property
    def downwind(self) -> int:
        """Return the heading that it blows toward."""
        return (self.source + HALF_CIRCLE) % HEADINGS

    @property
    def is_calm(self) -> bool:
        """Return whether there is no wind at all."""
        return self.strength is Strength.CALM

    def off(self, heading: int) -> int:
        """Return the number of headings between a bow and the wind."""
        return apart(heading, self.source)

    def attitude(self, heading: int) -> Attitude:
        """Return how the wind lies for a ship on a heading, with its penalty."""
        off = self.off(heading)
        return next(each for each in ATTITUDES if each.least <= off <= each.most)

    def __str__(self) -> str:
        if self.is_calm:
            return "a calm"
        kind = "gale" if self.strength is Strength.GALE else f"{self.strength} wind"
        return f"a {kind} from the {POINTS[self.source]}"


class Change(Struct, frozen=True, omit_defaults=True):
    """A change of wind that is queued.

    It is a set `wind`, or else a die's `face`, which shifts whatever wind then blows.
    """

    wind: Wind | None = None
    face: int = 0

    def applied_to(self, wind: Wind) -> Wind:
        """Return the wind that this change makes of the one that is blowing."""
        return self.wind or shifted(wind, self.face)


def shifted(wind: Wind, face: int) -> Wind:
    """Return the wind after a d6 has backed, veered, weakened or strengthened it."""
    source = (wind.source + (face == VEERS) - (face == BACKS)) % HEADINGS
    step = STRENGTHS.index(wind.strength)
    if face == WEAKENS and step > STRENGTHS.index(Strength.LIGHT):
        step -= 1
    if face == STRENGTHENS and wind.strength is not Strength.GALE:
        step += 1
    return Wind(source, STRENGTHS[step])


def winds_to_come(wind: Wind, changes: dict[int, Change]) -> dict[int, Wind]:
    """Return the wind after each queued change, by round and in order."""
    coming = {}
    for round_number in sorted(changes):
        wind = coming[round_number] = changes[round_number].applied_to(wind)
    return coming


def drift_in(wind: Wind, options: Options) -> int:
    """Return the feet that a ship drifts in one round of this wind."""
    return {
        Strength.CALM: 0,
        Strength.STRONG: options.strong_drift,
        Strength.GALE: options.gale_drift,
    }.get(wind.strength, options.drift)


class Forecast(Struct, frozen=True, omit_defaults=True):
    """The next change of wind or, with no `wind`, word that there is none up to `round`."""

    round: int
    wind: Wind | None = None

    def __str__(self) -> str:
        if self.wind:
            return f"{self.wind} in round {self.round}"
        return f"no change up to round {self.round}"
