"""The commands that captains give."""

from msgspec import Struct

from rules.core.contract import Command, by_name
from rules.wsim.terms import Aim, Ammo, Broadside, Sail

THE_SEA = "sea"


class Fire(Struct, frozen=True, forbid_unknown_fields=True):
    target: str
    """A ship's id, or `sea` to be rid of the load."""
    aim: Aim = Aim.HULL


class Load(Struct, frozen=True, forbid_unknown_fields=True):
    side: Broadside
    shot: Ammo


class Action(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """One ship's orders for the action step."""

    fire: dict[Broadside, Fire] = {}
    load: Load | None = None
    """Left out, she reloads an empty side with the shot that it last held."""
    sail: Sail | None = None


class Plot(Command, tag="plot"):
    """Seals the move of all the actor's ships. Each field is keyed by ship id."""

    plots: dict[str, str]
    shot: dict[str, dict[Broadside, Ammo]] = {}
    """What the guns start loaded with: on the first turn only."""
    orders: dict[str, Action] = {}
    """Carried out if the action step is skipped."""
    unfoul: dict[str, bool] = {}


class Act(Command, tag="act"):
    """Seals the action of all the actor's ships."""

    orders: dict[str, Action]


COMMANDS = by_name(Plot, Act)
