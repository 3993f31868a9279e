"""The hull's and the rigging's damage tracks, and what their boxes cost a ship."""

from msgspec import Struct

from rules.skirmish.model.enums import Harm, Leak, Part
from rules.skirmish.model.tables import EFFECTS, Effect

HURT_BOXES = 3
MARGIN_PER_HARM = 5
HARMS = list(Harm)
STEPS_OF_QUALITY_LOST = {25: 1, 50: 2}
"""The steps of crew quality that are lost, by the percentage of casualties."""


def harm_for(missed_by: int) -> Harm | None:
    """Return the harm of missing a Toughness save by so much, or None if it was made."""
    if missed_by <= 0:
        return None
    return HARMS[min(missed_by // MARGIN_PER_HARM, HARMS.index(Harm.DYING))]


def effect_of(part: Part, harm: Harm) -> Effect:
    """Return what one box on a part's track costs a ship."""
    return EFFECTS.get((part, harm), Effect())


class Damage(Struct):
    """The boxes that are crossed off, on each track."""

    hull: list[Harm] = []
    rigging: list[Harm] = []

    def copy(self) -> "Damage":
        """Return a copy that can be marked without changing this one."""
        return Damage(list(self.hull), list(self.rigging))

    def track(self, part: Part) -> list[Harm]:
        """Return the boxes that are crossed off for one part."""
        return self.hull if part is Part.HULL else self.rigging

    def mark(self, part: Part, harm: Harm) -> Harm | None:
        """Cross off a box, and return it, or None if the track is already dead.

        A harm with no free box moves up to the next that has one.
        """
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
        """Return the modifier to her Toughness saves."""
        return sum(effect.saves for effect in self._effects())

    @property
    def maneuverability(self) -> int:
        """Return the modifier to her Maneuverability: the worst on each track, added."""
        return sum(
            min((effect.maneuverability for effect in self._effects(part)), default=0)
            for part in Part
        )

    @property
    def casualties(self) -> int:
        """Return the percentage of her crew that is lost."""
        return max((effect.casualties for effect in self._effects()), default=0)

    @property
    def leak(self) -> Leak | None:
        """Return the worst leak that her hull's boxes give her, if any."""
        leaks = {effect.leak for effect in self._effects(Part.HULL)}
        return next((leak for leak in (Leak.MAJOR, Leak.MINOR) if leak in leaks), None)

    @property
    def points(self) -> int:
        """Return the points that decide a fight at the round limit.

        A hurt box counts 1, and each worse box 1 more.
        """
        return sum(HARMS.index(harm) + 1 for harm in self.hull + self.rigging)


_WHOLE_TRACK = [Harm.HURT] * (HURT_BOXES - 1) + HARMS
TOTAL_LOSS = Damage(_WHOLE_TRACK, _WHOLE_TRACK).points
