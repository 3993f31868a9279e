"""Why a ship is given her plot."""

from rules.core.hexes import COMPASS
from rules.wsim.captain.advice.actions import party_reason
from rules.wsim.captain.advice.reason import Purpose, Reason, hexes
from rules.wsim.captain.anchoring import would_drift_foul
from rules.wsim.captain.duel import aspect
from rules.wsim.captain.fighting import HARM_THAT_TELLS
from rules.wsim.captain.guessing import going_on
from rules.wsim.captain.outlook import Engagement, Outlook
from rules.wsim.drift import after_drift
from rules.wsim.helm import helm_of
from rules.wsim.orders import Plot
from rules.wsim.plotting import courses, sail_plot
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.terms import AnchorOrder
from rules.wsim.view import View

_HARM_WORTH_TELLING = HARM_THAT_TELLS / 2


def plot_reasons(view: View, ships: list[Ship], command: Plot) -> list[Reason]:
    outlook = Outlook(view, ships[0].side)
    for ship in ships:
        outlook.runs[ship.id] = sail_plot(helm_of(ship, view.sea.wind), command.plots[ship.id])
    return [_reason(outlook, ship, command) for ship in ships]


def _reason(outlook: Outlook, ship: Ship, command: Plot) -> Reason:
    run, action = outlook.runs[ship.id], command.orders.get(ship.id)
    if anchor := command.anchor.get(ship.id):
        return Reason(Purpose.ANCHOR, _anchor_work(outlook, ship, anchor, run.end))
    if action and action.parties:
        return party_reason(outlook.view, ship, action.parties[0], fires=False)
    if outlook.view.choices[ship.id].held:
        return Reason(Purpose.WAIT, f"{ship.name} can neither move nor turn, so she stays put.")
    if not outlook.enemies:
        deed = "sails in search of one" if run.moves else "waits where she is"
        return Reason(Purpose.WAIT, f"No enemy is in sight, so {ship.name} {deed}.")
    if ship.at_anchor and run.moves:
        text = f"{ship.name} gives up this turn's fire to pivot, and lie better for the next."
        return Reason(Purpose.MANOEUVRE, text)

    end = after_drift(ship, run.end, outlook.lookout)
    return (
        _attack(outlook, ship, end)
        or _keeping_station(outlook, ship, run.end)
        or _evasion(outlook, ship, end)
        or _approach(outlook, ship, run.end)
    )


def _anchor_work(outlook: Outlook, ship: Ship, order: AnchorOrder, end: Position) -> str:
    if order is not AnchorOrder.DROP:
        return f"{ship.name} has no shot that tells from here, so she weighs to join the battle."
    if ship.dismasted:
        return f"{ship.name} is dismasted, so she anchors, to pivot on her springs."
    if would_drift_foul(outlook, ship, end):
        return f"{ship.name} anchors before she can drift down on a friend."
    return f"{ship.name} anchors close to the enemy, since guns hit harder at anchor."


def _attack(outlook: Outlook, ship: Ship, end: Position) -> Reason | None:
    best = max(outlook.engagements(ship), key=lambda each: each.harm_done(end), default=None)
    if not best or best.harm_done(end) < _HARM_WORTH_TELLING:
        return None

    enemy, hope = best.duel.enemy, _best_hope(best, end)
    distance, side, answer = aspect(end, hope)
    if answer:
        deed = f"{'keeps' if end == ship.position else 'lays'} her {side} guns on {enemy.name}"
    else:
        verb = "lies across" if end == ship.position else "crosses"
        deed = f"{verb} {enemy.name}'s {_end_raked(end, hope)}, for a rake"
    text = f"{ship.name} {deed} at {hexes(distance)}{_proviso(enemy, hope, outlook.lookout)}."
    return Reason(Purpose.SHOT, text, best.harm_done(end))


def _best_hope(engagement: Engagement, end: Position) -> Position:
    """The enemy's move that does most to make this plot worth sailing."""
    guesses = engagement.guesses
    return max(guesses, key=lambda guess: guesses[guess] * engagement.duel.harm_done(end, guess))


def _end_raked(ours: Position, theirs: Position) -> str:
    return "bow" if ours.distance(theirs.bow) < ours.distance(theirs.stern) else "stern"


def _proviso(enemy: Ship, end: Position, lookout: Lookout) -> str:
    offered = courses(helm_of(enemy, lookout.sea.wind), lookout.land)
    if len(offered) == 1:
        return ""

    course = next(each for each in offered if after_drift(enemy, each.end, lookout) == end)
    if course.end == enemy.position:
        return f" if {enemy.name} makes no way"
    if course.end == going_on(enemy, lookout):
        return f" if {enemy.name} holds her course"
    return f" if {enemy.name} plots “{course.plot}”"


def _keeping_station(outlook: Outlook, ship: Ship, end: Position) -> Reason | None:
    leader = outlook.leader(ship)
    if not leader or end != outlook.station(ship):
        return None
    return Reason(Purpose.LINE, f"{ship.name} keeps the line, in {leader.name}'s wake.")


def _evasion(outlook: Outlook, ship: Ship, end: Position) -> Reason | None:
    otherwise = going_on(ship, outlook.lookout)
    for each in outlook.engagements(ship):
        spared = each.harm_taken(otherwise) - each.harm_taken(end)
        if spared >= _HARM_WORTH_TELLING:
            danger = "lying still" if otherwise == ship.position else "standing on"
            guns = f"{each.duel.enemy.name}'s guns"
            text = f"{ship.name} has no good shot, and {danger} would expose her more to {guns}."
            return Reason(Purpose.MANOEUVRE, text, spared)
    return None


def _approach(outlook: Outlook, ship: Ship, end: Position) -> Reason:
    enemy = outlook.quarry(ship)
    before, after = ship.position.range_to(enemy.position), end.range_to(enemy.position)
    if end == ship.position:
        deed = "stays at anchor" if ship.at_anchor else "waits for a better opening"
        return Reason(Purpose.WAIT, f"{ship.name} {deed}, with {enemy.name} {hexes(before)} off.")
    if 0 < after < before:
        text = f"{ship.name} closes to {hexes(after)} from where {enemy.name} now lies."
    else:
        aim = f"to be better placed against {enemy.name} next turn"
        text = f"{ship.name} heads {COMPASS[end.heading]}, {aim}."
    return Reason(Purpose.MANOEUVRE, text, -after)
