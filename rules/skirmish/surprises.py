"""What a scenario leaves to the table's dice key, so that reading its file gives little away."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.dice import Dice, TurnDice
from rules.core.scenario import Others, draw
from rules.skirmish.compass import Heading
from rules.skirmish.wind import Change, Strength, Wind

ChangeRound = Annotated[int, Meta(ge=2, le=500)]


class Alternatives(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, rename={"source": "from"}
):
    """Other values for a change of wind. Each is as likely as the one that it is given."""

    round: Others[ChangeRound] = ()
    source: Others[Heading] = ()
    strength: Others[Strength] = ()


class ComingWind(Wind, frozen=True):
    """A change of wind, as a scenario file gives it."""

    or_one_of: Alternatives | None = None

    @property
    def others(self) -> Alternatives:
        return self.or_one_of or Alternatives()


def drawn_changes(changes: Mapping[int, ComingWind], dice: Dice) -> dict[int, Change]:
    """Return the changes by round, as one table has them. Each field is drawn separately."""
    before_play = TurnDice(dice, 0)
    drawn = {}
    for when, wind in changes.items():
        others = wind.others
        source = draw((wind.source, *others.source), before_play, "wind", when, "from")
        strength = draw((wind.strength, *others.strength), before_play, "wind", when, "strength")
        comes = draw((when, *others.round), before_play, "wind", when, "round")
        drawn[comes] = Change(Wind(source, strength))
    return drawn


def fault_in_changes(changes: Mapping[int, ComingWind]) -> str | None:
    """Return why the changes cannot be drawn, if two of them could fall in one round."""
    rounds = Counter(each for when, wind in changes.items() for each in {when, *wind.others.round})
    if shared := [when for when, count in rounds.items() if count > 1]:
        return f"Two changes of wind could both come in round {min(shared)}. Give it to only one"
    return None
