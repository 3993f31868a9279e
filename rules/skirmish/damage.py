"""The hull's and the rigging's damage tracks, and what their boxes cost a ship."""

from msgspec import Struct

from rules.skirmish.tables import EFFECTS, Effect, Harm, Leak, Part

HURT_BOXES = 3
MARGIN_PER_HARM = 5
HARMS = list(Harm)
STEPS_OF_QUALITY_LOST = {25: 1, 50: 2}
"""By casualties, per cent."""


def harm_for(missed_by: int) -> Harm | None:
    """What a Toughness save costs."""
    if missed_by <= 0:
        return None
    return HARMS[min(missed_by // MARGIN_PER_HARM, HARMS.index(Harm.DYING))]


def effect_of(part: Part, harm: Harm) -> Effect:
    return EFFECTS.get((part, harm), Effect())


class Damage(Struct):
    """The boxes that are crossed off, on each track."""

    hull: list[Harm] = []
    rigging: list[Harm] = []

    def track(self, part: Part) -> list[Harm]:
        return self.hull if part is Part.HULL else self.rigging

    def mark(self, part: Part, harm: Harm) -> Harm | None:
        """The box that it takes: a result with none free moves up. None if the track is dead."""
        track = self.track(part)
        for box in HARMS[HARMS.index(harm) :] if Harm.DEAD not in track else ():
            if track.count(box) < (HURT_BOXES if box is Harm.HURT else 1):
                track.append(box)
                track.sort(key=HARMS.index)
                return box
        return None

    def _effects(self, *parts: Part) -> list[Effect]:
        return [effect_of(part, harm) for part in parts or Part for harm in self.track(part)]

    @property
    def saves(self) -> int:
        return sum(effect.saves for effect in self._effects())

    @property
    def maneuverability(self) -> int:
        return sum(
            min((effect.maneuverability for effect in self._effects(part)), default=0)
            for part in Part
        )

    @property
    def casualties(self) -> int:
        return max((effect.casualties for effect in self._effects()), default=0)

    @property
    def leak(self) -> Leak | None:
        leaks = {effect.leak for effect in self._effects(Part.HULL)}
        return next((leak for leak in (Leak.MAJOR, Leak.MINOR) if leak in leaks), None)

    @property
    def points(self) -> int:
        """For the round limit: a hurt box counts 1, and each worse one 1 more."""
        return sum(HARMS.index(harm) + 1 for harm in self.hull + self.rigging)


_WHOLE_TRACK = [Harm.HURT] * (HURT_BOXES - 1) + HARMS
TOTAL_LOSS = Damage(_WHOLE_TRACK, _WHOLE_TRACK).points
