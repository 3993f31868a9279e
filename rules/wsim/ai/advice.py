"""The skilled captain's reasons for a command, for a player who asks advice."""

from collections import Counter
from collections.abc import Mapping
from enum import IntEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.hexes import COMPASS
from rules.core.prose import counted, listed
from rules.wsim.ai.boarding import boarding_chances
from rules.wsim.ai.duel import aspect
from rules.wsim.ai.gunnery import SIGNIFICANT_HARM
from rules.wsim.ai.prediction import Engagement, Prediction, end_if_steady
from rules.wsim.ai.steering import would_drift_foul
from rules.wsim.boarding.parties import with_parties
from rules.wsim.gunnery.hits import odds
from rules.wsim.gunnery.targets import idle_guns_restriction, shot_at
from rules.wsim.model.enums import Aim, Ammo, AnchorOrder, Broadside, Duty, Intent, Sail
from rules.wsim.model.orders import THE_SEA, Act, Action, Grapple, Muster, Plot
from rules.wsim.model.position import Position
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.movement.drift import after_drift
from rules.wsim.movement.plots import courses, sail_plot
from rules.wsim.movement.speed import helm_of
from rules.wsim.play.preview import ships_of
from rules.wsim.play.view import View


class Purpose(IntEnum):
    """What an order is for. Of a fleet's reasons, the one listed last here is given in full."""

    WAIT = auto()
    LINE = auto()
    MANOEUVRE = auto()
    ANCHOR = auto()
    CUT = auto()
    HOLD_FIRE = auto()
    SHOT = auto()
    FIRE = auto()
    DEFEND = auto()
    GRAPPLE = auto()
    BOARD = auto()


class Reason(NamedTuple):
    """Why one ship is given her order. `weight` ranks the reasons that have the same purpose."""

    purpose: Purpose
    text: str
    weight: float = 0


_HARM_WORTH_MENTIONING = SIGNIFICANT_HARM / 2
_MOST_PURPOSES_COUNTED = 3
_PURPOSE_VERBS = {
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
    """Return the most important ship's reason and, for a fleet, a count of what the rest do."""
    ships = ships_of(view, actor)
    reasons = _reasons(view, ships, command) if ships else []
    if not reasons:
        return ""

    chief, *rest = sorted(reasons, key=lambda each: (each.purpose, each.weight), reverse=True)
    counts = Counter(reason.purpose for reason in rest if reason.purpose in _PURPOSE_VERBS)
    phrases = [counted(number, *_PURPOSE_VERBS[purpose]) for purpose, number in counts.items()]
    phrases = phrases[:_MOST_PURPOSES_COUNTED]
    others = [f"Of your other ships, {listed(phrases)}."] if phrases else []
    fouls = _describe_foul_orders(view, command) if isinstance(command, Grapple) else []
    return " ".join([chief.text, *others, *fouls])


def _reasons(view: View, ships: list[Ship], command: Command) -> list[Reason]:
    match command:
        case Plot():
            return _plot_reasons(view, ships, command)
        case Grapple(grapples=grapples):
            return [_grapple_reason(view, s, grapples[s.id]) for s in ships if grapples.get(s.id)]
        case Act(orders=orders):
            return [_action_reason(view, ship, orders[ship.id]) for ship in ships]
    return []


def _plot_reasons(view: View, ships: list[Ship], command: Plot) -> list[Reason]:
    prediction = Prediction(view, ships[0].side)
    for ship in ships:
        prediction.runs[ship.id] = sail_plot(helm_of(ship, view.sea.wind), command.plots[ship.id])
    return [_plot_reason(prediction, ship, command) for ship in ships]


def _plot_reason(prediction: Prediction, ship: Ship, command: Plot) -> Reason:
    run, action = prediction.runs[ship.id], command.orders.get(ship.id)
    if anchor := command.anchor.get(ship.id):
        return Reason(Purpose.ANCHOR, _why_anchor(prediction, ship, anchor, run.end))
    if action and action.parties:
        return _party_reason(prediction.view, ship, action.parties[0], fires=False)
    if prediction.view.choices[ship.id].held:
        return Reason(Purpose.WAIT, f"{ship.name} can neither move nor turn, so she stays put.")
    if not prediction.enemies:
        phrase = "sails in search of one" if run.moves else "waits where she is"
        return Reason(Purpose.WAIT, f"No enemy is in sight, so {ship.name} {phrase}.")
    if ship.at_anchor and run.moves:
        text = f"{ship.name} gives up this turn's fire to pivot, and lie better for the next."
        return Reason(Purpose.MANOEUVRE, text)

    end = after_drift(ship, run.end, prediction.index)
    return (
        _attack_reason(prediction, ship, end)
        or _station_reason(prediction, ship, run.end)
        or _evasion_reason(prediction, ship, end)
        or _approach_reason(prediction, ship, run.end)
    )


def _why_anchor(prediction: Prediction, ship: Ship, order: AnchorOrder, end: Position) -> str:
    if order is not AnchorOrder.DROP:
        return f"{ship.name} has no shot that tells from here, so she weighs to join the battle."
    if ship.dismasted:
        return f"{ship.name} is dismasted, so she anchors, to pivot on her springs."
    if would_drift_foul(prediction, ship, end):
        return f"{ship.name} anchors before she can drift down on a friend."
    return f"{ship.name} anchors close to the enemy, since guns hit harder at anchor."


def _attack_reason(prediction: Prediction, ship: Ship, end: Position) -> Reason | None:
    best = max(prediction.engagements(ship), key=lambda each: each.harm_done(end), default=None)
    if not best or best.harm_done(end) < _HARM_WORTH_MENTIONING:
        return None

    enemy, hope = best.duel.enemy, _hoped_for_end(best, end)
    distance, side, answer = aspect(end, hope)
    if answer:
        phrase = f"{'keeps' if end == ship.position else 'lays'} her {side} guns on {enemy.name}"
    else:
        verb = "lies across" if end == ship.position else "crosses"
        phrase = f"{verb} {enemy.name}'s {_end_raked(end, hope)}, for a rake"
    condition = _if_clause(enemy, hope, prediction.index)
    text = f"{ship.name} {phrase} at {_count_hexes(distance)}{condition}."
    return Reason(Purpose.SHOT, text, best.harm_done(end))


def _hoped_for_end(engagement: Engagement, end: Position) -> Position:
    """Return the end of the enemy's move that does most to make this plot worth sailing."""
    guesses = engagement.guesses
    return max(guesses, key=lambda guess: guesses[guess] * engagement.duel.harm_done(end, guess))


def _end_raked(ours: Position, theirs: Position) -> str:
    return "bow" if ours.distance(theirs.bow) < ours.distance(theirs.stern) else "stern"


def _if_clause(enemy: Ship, end: Position, index: SeaIndex) -> str:
    """Return the words for the move that the enemy must make, unless she has no other."""
    offered = courses(helm_of(enemy, index.sea.wind), index.land)
    if len(offered) == 1:
        return ""

    course = next(each for each in offered if after_drift(enemy, each.end, index) == end)
    if course.end == enemy.position:
        return f" if {enemy.name} makes no way"
    if course.end == end_if_steady(enemy, index):
        return f" if {enemy.name} holds her course"
    return f" if {enemy.name} plots “{course.plot}”"


def _station_reason(prediction: Prediction, ship: Ship, end: Position) -> Reason | None:
    leader = prediction.leader(ship)
    if not leader or end != prediction.station(ship):
        return None
    return Reason(Purpose.LINE, f"{ship.name} keeps the line, in {leader.name}'s wake.")


def _evasion_reason(prediction: Prediction, ship: Ship, end: Position) -> Reason | None:
    otherwise = end_if_steady(ship, prediction.index)
    for each in prediction.engagements(ship):
        spared = each.harm_taken(otherwise) - each.harm_taken(end)
        if spared >= _HARM_WORTH_MENTIONING:
            danger = "lying still" if otherwise == ship.position else "standing on"
            guns = f"{each.duel.enemy.name}'s guns"
            text = f"{ship.name} has no good shot, and {danger} would expose her more to {guns}."
            return Reason(Purpose.MANOEUVRE, text, spared)
    return None


def _approach_reason(prediction: Prediction, ship: Ship, end: Position) -> Reason:
    enemy = prediction.quarry(ship)
    before, after = ship.position.range_to(enemy.position), end.range_to(enemy.position)
    if end == ship.position:
        phrase = "stays at anchor" if ship.at_anchor else "waits for a better opening"
        text = f"{ship.name} {phrase}, with {enemy.name} {_count_hexes(before)} off."
        return Reason(Purpose.WAIT, text)
    if 0 < after < before:
        text = f"{ship.name} closes to {_count_hexes(after)} from where {enemy.name} now lies."
    else:
        aim = f"to be better placed against {enemy.name} next turn"
        text = f"{ship.name} heads {COMPASS[end.heading]}, {aim}."
    return Reason(Purpose.MANOEUVRE, text, -after)


def _grapple_reason(view: View, ship: Ship, intents: Mapping[str, Intent]) -> Reason:
    near = [view.sea.ships[other] for other in intents]
    for other in near:
        if intents[other.id] is Intent.GRAPPLE:
            text = f"{ship.name} grapples {other.name}, {_why_board(ship, other)}."
            return Reason(Purpose.GRAPPLE, text, other.able)

    if enemies := [other.name for other in near if other.side != ship.side and other.resists]:
        text = f"Boarding would not pay, so {ship.name} cuts any grapple with {listed(enemies)}."
        return Reason(Purpose.CUT, text)
    if hulks := [other.name for other in near if other.side != ship.side]:
        text = f"{ship.name} stays free, since a prize crew for {listed(hulks)} needs no grapple."
        return Reason(Purpose.CUT, text)
    friends = listed(other.name for other in near)
    return Reason(Purpose.WAIT, f"{ship.name} casts off any grapple with {friends}, to stay free.")


def _describe_foul_orders(view: View, command: Grapple) -> list[str]:
    """Return a sentence for each ship whose standing order for fouls the command changes."""
    sentences = []
    for key, order in command.unfoul.items():
        ship, orders = view.sea.ships[key], replace(view.secrets[key], unfoul=order)
        names = {other: view.sea.ships[other].name for other in ship.fouled}
        kept = [name for other, name in names.items() if not orders.tries_to_clear(other)]
        cleared = [name for other, name in names.items() if orders.tries_to_clear(other)]
        phrases = [f"stays fouled with {listed(kept)}"] if kept else []
        phrases += [f"tries to get clear of {listed(cleared)}"] if cleared else []
        if phrases:
            sentences.append(f"{ship.name} {', and '.join(phrases)}.")
    return sentences


def _why_board(ship: Ship, other: Ship) -> str:
    """Return the clause that says why the other ship is worth boarding or taking."""
    if other.prisoners and not other.able:
        return "since the enemy scores double for her while she is a prize"
    if not other.able:
        return "since a prize scores twice her points"
    win, _ = boarding_chances(ship, other)
    return f"since the melee, won this turn {win:.0%} of the time, promises more than gunfire"


def _action_reason(view: View, ship: Ship, action: Action) -> Reason:
    manned = with_parties(ship, action.parties or [])
    fire = _fire_reason(view, manned, action)
    if action.parties:
        return _party_reason(view, ship, action.parties[0], bool(fire))
    if restriction := idle_guns_restriction(manned):
        return Reason(Purpose.WAIT, restriction.reason)
    return fire or _no_fire_reason(view, ship, action)


def _party_reason(view: View, ship: Ship, muster: Muster, fires: bool) -> Reason:
    sections = counted(muster.sections, "section")
    if muster.duty is Duty.OFFENSIVE and muster.target:
        target = view.sea.ships[muster.target]
        text = f"{ship.name} sends {sections} to board {target.name}, {_why_board(ship, target)}."
        return Reason(Purpose.BOARD, text, target.able)
    if muster.duty is Duty.TRANSFER and muster.target:
        target = view.sea.ships[muster.target]
        errand = (
            f"work {target.name}, which has no crew left"
            if target.side == ship.side
            else f"take {target.name}, {_why_board(ship, target)}"
        )
        return Reason(Purpose.BOARD, f"{ship.name} sends {sections} to {errand}.")
    rest = ", and fires with the rest" if fires else ""
    return Reason(Purpose.DEFEND, f"{ship.name} musters {sections} to repel boarders{rest}.")


def _fire_reason(view: View, ship: Ship, action: Action) -> Reason | None:
    sides = [side for side, order in action.fire.items() if order.target != THE_SEA]
    reasons = [_broadside_reason(view, ship, side, action) for side in sides]
    return max(reasons, key=lambda reason: reason.weight, default=None)


def _broadside_reason(view: View, ship: Ship, side: Broadside, action: Action) -> Reason:
    order, ammo = action.fire[side], view.secrets[ship.id].loads[side].shot
    target = view.sea.ships[order.target]
    shot = shot_at(ship, side, target, order.aim, ammo, view.sea)
    expected = odds(shot).expected

    if ammo is Ammo.GRAPE:
        part, hits = "crew", expected.crew
    elif order.aim is Aim.RIGGING or ammo is Ammo.CHAIN:
        part, hits = "rigging", expected.rigging
    else:
        part, hits = "hull", expected.hull
    phrase = f"{'rakes' if shot.rake else 'fires on'} {target.name} at {_count_hexes(shot.range)}"
    text = f"{ship.name} {phrase}, for {hits:.1f} {part} hits on average{_load_clause(action)}."
    return Reason(Purpose.FIRE, text, expected.worth)


def _load_clause(action: Action) -> str:
    if not action.load or action.load.shot is Ammo.ROUND:
        return ""
    return f", and loads {action.load.shot} shot, which should hurt more than round"


def _no_fire_reason(view: View, ship: Ship, action: Action) -> Reason:
    if action.fire:
        text = f"{ship.name}'s shot is of no use here, so she fires it into the sea to load afresh."
        return Reason(Purpose.MANOEUVRE, text)
    for side, order in view.choices[ship.id].at_will.items():
        distance = _count_hexes(ship.position.range_to(view.sea.ships[order.target].position))
        if ship.batteries[side].initial:
            text = f"{ship.name} saves her first {side} broadside for closer than {distance}."
            return Reason(Purpose.HOLD_FIRE, text)

    tasks = []
    if action.load:
        tasks.append(f"loads {action.load.shot} shot to {action.load.side}")
    if action.sail and action.sail is not ship.sail:
        tasks.append("sets full sail" if action.sail is Sail.FULL else "shortens sail")
    phrase = listed(tasks) if tasks else "holds her fire"
    return Reason(Purpose.WAIT, f"{ship.name} has no shot that would tell, so she {phrase}.")


def _count_hexes(number: int) -> str:
    return counted(number, "hex", "hexes")
