"""The commands that captains give, and the orders inside them.

Every field of a command is keyed by ship id.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.contract import Command, by_tag
from rules.wsim.model.enums import Aim, Ammo, AnchorOrder, Broadside, Duty, Intent, Sail

THE_SEA = "sea"
"""The target of a broadside that is fired only to empty the guns."""


class KeepFouled(Struct, frozen=True, forbid_unknown_fields=True):
    """An order to stay fouled with these ships while those fouls last, and to clear any other."""

    keep: list[str]


Unfoul = bool | list[str] | KeepFouled
"""The fouls that a ship tries to clear: all, none, those with the ships listed, or all but some."""


def keep_fouls(wanted: Iterable[str], fouled: Iterable[str]) -> Unfoul:
    """Return the order to keep those of her present fouls that are wanted, and clear all others."""
    kept = sorted(set(wanted) & set(fouled))
    return KeepFouled(kept) if kept else True


class Fire(Struct, frozen=True, forbid_unknown_fields=True):
    """An order to fire one broadside."""

    target: str
    """A ship's id, or `sea` to be rid of the load."""
    aim: Aim = Aim.HULL


class Load(Struct, frozen=True, forbid_unknown_fields=True):
    """An order to load one side."""

    side: Broadside
    shot: Ammo


class Muster(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An order to form a boarding party, or to reinforce one."""

    duty: Duty
    sections: Annotated[int, Meta(ge=1, le=4)]
    target: str | None = None
    crosses: bool = False


class Action(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """One ship's orders for the action step."""

    fire: dict[Broadside, Fire] = {}
    load: Load | None = None
    """If this is left out, she reloads an empty side with the shot that it last held."""
    sail: Sail | None = None
    parties: Annotated[list[Muster], Meta(max_length=4)] | None = None
    """If this is left out, a ship that is fast to an enemy forms the usual defensive party."""
    at_will: bool = False
    """Whether each side with no order fires at whatever bears after the move.

    It is for an unseen ship, and is sealed with her plot.
    """

    def holding_fire(self, side: Broadside) -> "Action":
        """Return these orders without that side's fire. It stays loaded, so its reload goes too."""
        fire = {each: order for each, order in self.fire.items() if each is not side}
        load = self.load if self.load and self.load.side is not side else None
        return replace(self, fire=fire, load=load)


class Plot(Command, tag="plot"):
    """A command that seals the move of all the actor's ships."""

    plots: dict[str, str]
    shot: dict[str, dict[Broadside, Ammo]] = {}
    """What the guns start loaded with. It can be given only on the first turn."""
    orders: dict[str, Action] = {}
    """The orders that are carried out if the action step is skipped."""
    unfoul: dict[str, Unfoul] = {}
    follow: dict[str, str] = {}
    """The ship to follow, in place of a plot. It stands until she is given a plot of her own."""
    anchor: dict[str, AnchorOrder | None] = {}


class Grapple(Command, tag="grapple"):
    """A command that seals what each of the actor's ships does about each ship alongside."""

    grapples: dict[str, dict[str, Intent]]
    unfoul: dict[str, Unfoul] = {}


class Act(Command, tag="act"):
    """A command that seals the action of all the actor's ships."""

    orders: dict[str, Action]
    unfoul: dict[str, Unfoul] = {}


COMMANDS = by_tag(Plot, Grapple, Act)
