"""The wind, and its changes."""

from enum import StrEnum

from msgspec import Struct

from rules.skirmish.compass import HALF_CIRCLE, HEADINGS, POINTS, Heading, apart
from rules.skirmish.options import Options
from rules.skirmish.tables import ATTITUDES, Attitude

ROUNDS_BETWEEN_ROLLS = 10
BACKS, WEAKENS, STRENGTHENS, VEERS = 1, 2, 5, 6


class Strength(StrEnum):
    CALM = "calm"
    LIGHT = "light"
    MODERATE = "moderate"
    STRONG = "strong"
    GALE = "gale"


STRENGTHS = list(Strength)


class Wind(Struct, frozen=True, forbid_unknown_fields=True, rename={"source": "from"}):
    source: Heading
    """The heading that it blows from."""
    strength: Strength = Strength.MODERATE

    @property
    def downwind(self) -> int:
        return (self.source + HALF_CIRCLE) % HEADINGS

    @property
    def is_calm(self) -> bool:
        return self.strength is Strength.CALM

    def off(self, heading: int) -> int:
        """The number of headings between a bow and the wind."""
        return apart(heading, self.source)

    def attitude(self, heading: int) -> Attitude:
        off = self.off(heading)
        return next(each for each in ATTITUDES if each.least <= off <= each.most)

    def __str__(self) -> str:
        if self.is_calm:
            return "a calm"
        kind = "gale" if self.strength is Strength.GALE else f"{self.strength} wind"
        return f"a {kind} from the {POINTS[self.source]}"


class Change(Struct, frozen=True, omit_defaults=True):
    """It is the GM's `wind`, or else a die's `face`, which shifts whatever wind then blows."""

    wind: Wind | None = None
    face: int = 0

    def after(self, wind: Wind) -> Wind:
        return self.wind or shifted(wind, self.face)


def shifted(wind: Wind, face: int) -> Wind:
    source = (wind.source + (face == VEERS) - (face == BACKS)) % HEADINGS
    step = STRENGTHS.index(wind.strength)
    if face == WEAKENS and step > STRENGTHS.index(Strength.LIGHT):
        step -= 1
    if face == STRENGTHENS and wind.strength is not Strength.GALE:
        step += 1
    return Wind(source, STRENGTHS[step])


def winds_to_come(wind: Wind, changes: dict[int, Change]) -> dict[int, Wind]:
    """By round, in order."""
    coming = {}
    for round_number in sorted(changes):
        wind = coming[round_number] = changes[round_number].after(wind)
    return coming


def drift_in(wind: Wind, options: Options) -> int:
    return {
        Strength.CALM: 0,
        Strength.STRONG: options.strong_drift,
        Strength.GALE: options.gale_drift,
    }.get(wind.strength, options.drift)
