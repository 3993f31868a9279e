"""A voyage as a campaign: who can be brought to battle, and what they bring back."""

from collections import defaultdict
from collections.abc import Mapping

from rules.core import campaign
from rules.core.campaign import LOSSES, Breeze, Campaign, Fate, Outcome, Vessel
from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.voyage import rulebook
from rules.voyage.coasts import are_parted
from rules.voyage.commands.base import truth_of
from rules.voyage.day.dawn import take_stock
from rules.voyage.day.perils import founder, take_harm
from rules.voyage.day.slowing import slow_stranger
from rules.voyage.day.today import Today
from rules.voyage.ship import Ship
from rules.voyage.squares import Direction, Square
from rules.voyage.state import State
from rules.voyage.terms import Harm
from rules.voyage.truth import Meeting
from rules.voyage.view import View

FATE_WORDS = {
    Fate.UNHARMED: "comes out of the battle unharmed",
    Fate.BATTERED: "comes out of the battle battered",
    Fate.CRIPPLED: "comes out of the battle crippled",
    Fate.TAKEN: "is taken, and sent in as a prize",
    Fate.SUNK: "is sunk in the battle",
}


def meetings(view: View) -> list[campaign.Meeting]:
    """Ships in one square. Those that the GM is being asked about may just have crossed."""
    squares, matter = _by_square(view), truth_of(view).matter
    met = {matter.ship, *matter.others} if isinstance(matter, Meeting) else set()
    asked = [ships for ships in squares if met.intersection(ship.id for ship in ships)]
    together = {ship.id: ship for ships in asked for ship in ships}
    groups = [list(together.values()), *(ships for ships in squares if ships not in asked)]
    return [
        campaign.Meeting(tuple(ships), Breeze(view.weather))
        for ships in groups
        if len({ship.side for ship in ships}) > 1
    ]


def _by_square(view: View) -> list[list[Vessel]]:
    truth = truth_of(view)
    squares: dict[Square, list[Vessel]] = defaultdict(list)
    for side, account in view.accounts.items():
        for ship in account.afloat():
            vessel = Vessel(ship.id, ship.name, ship.craft, side, tuple(ship.posts))
            squares[truth.hulls[ship.id].square].append(vessel)
    for key, other in truth.strangers.items():
        if other.can_be_seen(view.turn):
            squares[other.square].append(Vessel(key, other.name, other.craft))
    return [group for ships in squares.values() for group in _by_side(ships, truth.seaward)]


def _by_side(ships: list[Vessel], seaward: Mapping[str, Direction]) -> list[list[Vessel]]:
    """Return the ships of one square as one group, or as one for each side of a neck of land."""
    sides = dict.fromkeys(seaward[ship.id] for ship in ships if ship.id in seaward)
    groups = [[s for s in ships if not are_parted(side, seaward.get(s.id))] for side in sides]
    return groups or [ships]


def carry_back(state: State, outcome: Outcome, dice: Dice) -> tuple[State, list[Event]]:
    today = Today(state, dice)
    _settle_the_meeting(today.state, outcome)
    sides = sorted({state.hulls[key].side for key in outcome if key in state.hulls})
    for key, fate in outcome.items():
        _tell(today, key, fate, sides)
        if fate in LOSSES:
            _strike_off_charts(today.state, key, sides)
        if key in state.hulls:
            _befall_a_crew(today, today.state.ship(key), fate)
        else:
            _befall_a_stranger(today.state, key, fate)
    take_stock(today)
    return today.finish()


def _settle_the_meeting(state: State, outcome: Outcome) -> None:
    state.stops += 1
    state.matters = [
        matter
        for matter in state.matters
        if not (isinstance(matter, Meeting) and outcome.keys() & {matter.ship, *matter.others})
    ]


def _tell(today: Today, key: str, fate: Fate, sides: list[str]) -> None:
    """All who fought saw how it ended."""
    state = today.state
    name = state.ship(key).name if key in state.hulls else state.strangers[key].name
    for ship in (ship for side in sides for ship in state.accounts[side].afloat()):
        today.log_run(ship)
    today.tell_each(sides, Ruled(text=f"{name} {FATE_WORDS[fate]}.", rule=rulebook.BATTLES))


def _strike_off_charts(state: State, key: str, sides: list[str]) -> None:
    for side in sides:
        if key in (sighted := state.bearings[side].sails):
            state.accounts[side].sails.pop(str(sighted.index(key) + 1), None)


def _befall_a_crew(today: Today, ship: Ship, fate: Fate) -> None:
    if fate in LOSSES:
        founder(today, ship)
    else:
        take_harm(ship, Harm(fate))
        today.alarm(ship, "The battle is over.")


def _befall_a_stranger(state: State, key: str, fate: Fate) -> None:
    """She makes no checks, so being battered costs her nothing."""
    if fate in LOSSES:
        del state.strangers[key]
        state.strangers_ways.pop(key, None)
    elif fate is Fate.CRIPPLED and not state.strangers[key].crippled:
        state.strangers[key].crippled = True
        slow_stranger(state, key)


CAMPAIGN = Campaign[State, View](meetings=meetings, carry_back=carry_back)
