"""A voyage as a campaign: which ships can be brought to battle, and what they bring back."""

from collections import defaultdict
from collections.abc import Mapping

from rules.core import campaign
from rules.core.campaign import LOSSES, Breeze, Campaign, Fate, Outcome, Vessel
from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.voyage.model import citations
from rules.voyage.model.coasts import are_parted
from rules.voyage.model.enums import Harm
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Direction, Square
from rules.voyage.model.state import State
from rules.voyage.model.truth import Meeting
from rules.voyage.play.dawn import update_sight_at_dawn
from rules.voyage.play.view import View, truth_of
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.damage import founder, slow_stranger, take_harm

_FATE_WORDS = {
    Fate.UNHARMED: "comes out of the battle unharmed",
    Fate.BATTERED: "comes out of the battle battered",
    Fate.CRIPPLED: "comes out of the battle crippled",
    Fate.TAKEN: "is taken, and sent in as a prize",
    Fate.SUNK: "is sunk in the battle",
}


def meetings(view: View) -> list[campaign.Meeting]:
    """Return each group of ships in one square that has more than one side in it.

    The ships that the GM is being asked about count as one group, because they may just have
    crossed.
    """
    squares, decision = _group_by_square(view), truth_of(view).matter
    met = {decision.ship, *decision.others} if isinstance(decision, Meeting) else set()
    asked = [ships for ships in squares if met.intersection(ship.id for ship in ships)]
    together = {ship.id: ship for ships in asked for ship in ships}
    groups = [list(together.values()), *(ships for ships in squares if ships not in asked)]
    return [
        campaign.Meeting(tuple(ships), Breeze(view.weather))
        for ships in groups
        if len({ship.side for ship in ships}) > 1
    ]


def _group_by_square(view: View) -> list[list[Vessel]]:
    """Return the ships and visible strangers, grouped by the water that they truly share."""
    truth = truth_of(view)
    squares: dict[Square, list[Vessel]] = defaultdict(list)
    for side, knowledge in view.accounts.items():
        for ship in knowledge.afloat():
            vessel = Vessel(ship.id, ship.name, ship.craft, side, tuple(ship.posts))
            squares[truth.hulls[ship.id].square].append(vessel)
    for key, other in truth.strangers.items():
        if other.can_be_seen(view.turn):
            squares[other.square].append(Vessel(key, other.name, other.craft))
    return [group for ships in squares.values() for group in _split_by_neck(ships, truth.seaward)]


def _split_by_neck(ships: list[Vessel], seaward: Mapping[str, Direction]) -> list[list[Vessel]]:
    """Return the ships of one square as one group, or as one for each side of a neck of land."""
    sides = dict.fromkeys(seaward[ship.id] for ship in ships if ship.id in seaward)
    groups = [[s for s in ships if not are_parted(side, seaward.get(s.id))] for side in sides]
    return groups or [ships]


def carry_back(state: State, outcome: Outcome, dice: Dice) -> tuple[State, list[Event]]:
    """Apply a battle's outcome to the ships that fought it."""
    context = CommandContext(state, dice)
    _close_meeting(context.state, outcome)
    sides = sorted({state.hulls[key].side for key in outcome if key in state.hulls})
    for key, fate in outcome.items():
        _emit_fate(context, key, fate, sides)
        if fate in LOSSES:
            _remove_from_charts(context.state, key, sides)
        if key in state.hulls:
            _apply_fate_to_ship(context, context.state.ship(key), fate)
        else:
            _apply_fate_to_stranger(context.state, key, fate)
    update_sight_at_dawn(context)
    return context.finish()


def _close_meeting(state: State, outcome: Outcome) -> None:
    """Drop the meetings that were waiting for the GM and involve a ship that fought."""
    state.stops += 1
    state.matters = [
        each
        for each in state.matters
        if not (isinstance(each, Meeting) and outcome.keys() & {each.ship, *each.others})
    ]


def _emit_fate(context: CommandContext, key: str, fate: Fate, sides: list[str]) -> None:
    """Tell every side that fought how the battle ended for one ship."""
    state = context.state
    name = state.ship(key).name if key in state.hulls else state.strangers[key].name
    for ship in (ship for side in sides for ship in state.accounts[side].afloat()):
        context.log_run(ship)
    context.emit_to_sides(sides, Ruled(text=f"{name} {_FATE_WORDS[fate]}.", rule=citations.BATTLES))


def _remove_from_charts(state: State, key: str, sides: list[str]) -> None:
    """Remove a lost ship's last-seen mark from the charts of the sides that fought."""
    for side in sides:
        if key in (sighted := state.bearings[side].sails):
            state.accounts[side].sails.pop(str(sighted.index(key) + 1), None)


def _apply_fate_to_ship(context: CommandContext, ship: Ship, fate: Fate) -> None:
    if fate in LOSSES:
        founder(context, ship)
    else:
        take_harm(ship, Harm(fate))
        context.alarm(ship, "The battle is over.")


def _apply_fate_to_stranger(state: State, key: str, fate: Fate) -> None:
    """Remove or cripple a ship of the GM's.

    She makes no checks, so being battered costs her nothing.
    """
    if fate in LOSSES:
        del state.strangers[key]
        state.strangers_ways.pop(key, None)
    elif fate is Fate.CRIPPLED and not state.strangers[key].crippled:
        state.strangers[key].crippled = True
        slow_stranger(state, key)


CAMPAIGN = Campaign[State, View](meetings=meetings, carry_back=carry_back)
