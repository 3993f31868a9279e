"""The skilled captain's reasons, for a player who asks advice."""

from collections import Counter

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.prose import counted, listed
from rules.wsim.captain.advice.actions import action_reason, foul_changes, grapple_reason
from rules.wsim.captain.advice.plots import plot_reasons
from rules.wsim.captain.advice.reason import Purpose, Reason
from rules.wsim.orders import Act, Grapple, Plot
from rules.wsim.preview import ships_of
from rules.wsim.ship import Ship
from rules.wsim.view import View

_MOST_DEEDS_COUNTED = 3
_DEEDS = {
    Purpose.BOARD: ("boards", "board"),
    Purpose.GRAPPLE: ("grapples", "grapple"),
    Purpose.DEFEND: ("stands by to repel boarders", "stand by to repel boarders"),
    Purpose.FIRE: ("fires", "fire"),
    Purpose.SHOT: ("expects a shot", "expect a shot"),
    Purpose.HOLD_FIRE: ("holds her fire", "hold their fire"),
    Purpose.MANOEUVRE: ("manoeuvres", "manoeuvre"),
    Purpose.LINE: ("keeps the line", "keep the line"),
}


def explain(view: View, actor: Actor, command: Command) -> str:
    """The weightiest ship's reason and, for a fleet, a count of what the rest do."""
    ships = ships_of(view, actor)
    reasons = _reasons(view, ships, command) if ships else []
    if not reasons:
        return ""

    chief, *rest = sorted(reasons, key=lambda each: (each.purpose, each.weight), reverse=True)
    counts = Counter(reason.purpose for reason in rest if reason.purpose in _DEEDS)
    deeds = [counted(number, *_DEEDS[purpose]) for purpose, number in counts.items()]
    others = [f"Of your other ships, {listed(deeds[:_MOST_DEEDS_COUNTED])}."] if deeds else []
    fouls = foul_changes(view, command) if isinstance(command, Grapple) else []
    return " ".join([chief.text, *others, *fouls])


def _reasons(view: View, ships: list[Ship], command: Command) -> list[Reason]:
    match command:
        case Plot():
            return plot_reasons(view, ships, command)
        case Grapple(grapples=grapples):
            return [grapple_reason(view, s, grapples[s.id]) for s in ships if grapples.get(s.id)]
        case Act(orders=orders):
            return [action_reason(view, ship, orders[ship.id]) for ship in ships]
    return []
