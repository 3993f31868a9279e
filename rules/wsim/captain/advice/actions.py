"""Why a ship is given her grapples, her parties and her fire."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.core.prose import counted, listed
from rules.wsim.captain.advice.reason import Purpose, Reason, hexes
from rules.wsim.captain.boarding import boarding_chances
from rules.wsim.gunnery import odds
from rules.wsim.orders import THE_SEA, Action, Grapple, Muster
from rules.wsim.parties import with_parties
from rules.wsim.ship import Ship
from rules.wsim.targets import idle_guns_restriction, shot_at
from rules.wsim.terms import Aim, Ammo, Broadside, Duty, Intent, Sail
from rules.wsim.view import View


def grapple_reason(view: View, ship: Ship, intents: Mapping[str, Intent]) -> Reason:
    near = [view.sea.ships[other] for other in intents]
    for other in near:
        if intents[other.id] is Intent.GRAPPLE:
            text = f"{ship.name} grapples {other.name}, {_prospect(ship, other)}."
            return Reason(Purpose.GRAPPLE, text, other.able)

    if enemies := [other.name for other in near if other.side != ship.side and other.resists]:
        text = f"Boarding would not pay, so {ship.name} cuts any grapple with {listed(enemies)}."
        return Reason(Purpose.CUT, text)
    if hulks := [other.name for other in near if other.side != ship.side]:
        text = f"{ship.name} stays free, since a prize crew for {listed(hulks)} needs no grapple."
        return Reason(Purpose.CUT, text)
    friends = listed(other.name for other in near)
    return Reason(Purpose.WAIT, f"{ship.name} casts off any grapple with {friends}, to stay free.")


def foul_changes(view: View, command: Grapple) -> list[str]:
    """Return a sentence for each ship whose standing order for fouls the command changes."""
    sentences = []
    for key, order in command.unfoul.items():
        ship, orders = view.sea.ships[key], replace(view.secrets[key], unfoul=order)
        names = {other: view.sea.ships[other].name for other in ship.fouled}
        kept = [name for other, name in names.items() if not orders.tries_to_clear(other)]
        cleared = [name for other, name in names.items() if orders.tries_to_clear(other)]
        deeds = [f"stays fouled with {listed(kept)}"] if kept else []
        deeds += [f"tries to get clear of {listed(cleared)}"] if cleared else []
        if deeds:
            sentences.append(f"{ship.name} {', and '.join(deeds)}.")
    return sentences


def _prospect(ship: Ship, other: Ship) -> str:
    if other.prisoners and not other.able:
        return "since the enemy scores double for her while she is a prize"
    if not other.able:
        return "since a prize scores twice her points"
    win, _ = boarding_chances(ship, other)
    return f"since the melee, won this turn {win:.0%} of the time, promises more than gunfire"


def action_reason(view: View, ship: Ship, action: Action) -> Reason:
    manned = with_parties(ship, action.parties or [])
    fire = _fire(view, manned, action)
    if action.parties:
        return party_reason(view, ship, action.parties[0], bool(fire))
    if bar := idle_guns_restriction(manned):
        return Reason(Purpose.WAIT, bar.reason)
    return fire or _no_fire(view, ship, action)


def party_reason(view: View, ship: Ship, muster: Muster, fires: bool) -> Reason:
    sections = counted(muster.sections, "section")
    if muster.duty is Duty.OFFENSIVE and muster.target:
        target = view.sea.ships[muster.target]
        text = f"{ship.name} sends {sections} to board {target.name}, {_prospect(ship, target)}."
        return Reason(Purpose.BOARD, text, target.able)
    if muster.duty is Duty.TRANSFER and muster.target:
        target = view.sea.ships[muster.target]
        errand = (
            f"work {target.name}, which has no crew left"
            if target.side == ship.side
            else f"take {target.name}, {_prospect(ship, target)}"
        )
        return Reason(Purpose.BOARD, f"{ship.name} sends {sections} to {errand}.")
    rest = ", and fires with the rest" if fires else ""
    return Reason(Purpose.DEFEND, f"{ship.name} musters {sections} to repel boarders{rest}.")


def _fire(view: View, ship: Ship, action: Action) -> Reason | None:
    sides = [side for side, order in action.fire.items() if order.target != THE_SEA]
    reasons = [_broadside(view, ship, side, action) for side in sides]
    return max(reasons, key=lambda reason: reason.weight, default=None)


def _broadside(view: View, ship: Ship, side: Broadside, action: Action) -> Reason:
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
    deed = f"{'rakes' if shot.rake else 'fires on'} {target.name} at {hexes(shot.range)}"
    text = f"{ship.name} {deed}, for {hits:.1f} {part} hits on average{_special_load(action)}."
    return Reason(Purpose.FIRE, text, expected.worth)


def _special_load(action: Action) -> str:
    if not action.load or action.load.shot is Ammo.ROUND:
        return ""
    return f", and loads {action.load.shot} shot, which should hurt more than round"


def _no_fire(view: View, ship: Ship, action: Action) -> Reason:
    if action.fire:
        text = f"{ship.name}'s shot is of no use here, so she fires it into the sea to load afresh."
        return Reason(Purpose.MANOEUVRE, text)
    for side, order in view.choices[ship.id].at_will.items():
        distance = hexes(ship.position.range_to(view.sea.ships[order.target].position))
        if ship.batteries[side].initial:
            text = f"{ship.name} saves her first {side} broadside for closer than {distance}."
            return Reason(Purpose.HOLD_FIRE, text)

    chores = []
    if action.load:
        chores.append(f"loads {action.load.shot} shot to {action.load.side}")
    if action.sail and action.sail is not ship.sail:
        chores.append("sets full sail" if action.sail is Sail.FULL else "shortens sail")
    deed = listed(chores) if chores else "holds her fire"
    return Reason(Purpose.WAIT, f"{ship.name} has no shot that would tell, so she {deed}.")
