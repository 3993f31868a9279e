"""Why the skilled captain gives an order, in a sentence. Its figures are the preview's."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.hexes import Hex
from rules.core.prose import counted, listed
from rules.scalawag.aiming import Battery, Odds
from rules.scalawag.captain import stores
from rules.scalawag.captain.armament import Exposure
from rules.scalawag.captain.opponent import has_moved, opponent_of
from rules.scalawag.captain.pilotage import berths, place_to_search
from rules.scalawag.captain.rudderless import firing_station
from rules.scalawag.captain.targets import enemies_of, priorities
from rules.scalawag.captain.volleys import shots_of
from rules.scalawag.movement import can_turn, supplied
from rules.scalawag.orders import Bring, Fire, Move, Shot
from rules.scalawag.preview import Course, preview
from rules.scalawag.prompts import already_sinking, targets_of
from rules.scalawag.routes import ways_to
from rules.scalawag.ship import Ship
from rules.scalawag.stock import design_of
from rules.scalawag.terms import Mode, Mount
from rules.scalawag.view import View


def explain(view: View, actor: Actor, command: Command) -> str:
    if isinstance(command, Bring):
        return _for_a_fleet(view, actor, command)
    if isinstance(command, Move):
        course = preview(view, actor, command)
        assert isinstance(course, Course)
        return _for_a_move(view, command, course)
    if isinstance(command, Fire) and command.shots:
        return _for_a_volley(view, command)
    return _for_holding_fire(view)


def _for_holding_fire(view: View) -> str:
    if not (targets := targets_of(view)):
        wants = " ".join(view.out_of_shot.values())
        return wants or "No weapon has a shot, so there is nothing to do but pass."
    if all(key in view.sinking for key in targets):
        return f"Hold fire: {already_sinking(view, targets)}, and the rounds may be wanted later."
    return "Hold fire: at these odds a round is worth more in the magazine."


def _for_a_fleet(view: View, actor: Actor, order: Bring) -> str:
    designs = [design_of(pick) for pick in order.ships]
    limit = view.stations[actor.side].limit(view.options)
    if not designs:
        return f"No stock ship fits within {limit} tons."
    kinds = Counter(design.name for design in designs)
    ships = listed(f"the {name}" if n == 1 else f"{n} {name}s" for name, n in kinds.items())
    return (
        f"Bring {ships}: of the stock fleets within {limit} tons, "
        "this should deal the most damage before it sinks."
    )


def _for_a_move(view: View, move: Move, course: Course) -> str:
    ship, has_way = view.sheets[move.ship], bool(course.passage.steps)
    there = replace(ship, pose=course.passage.end, mode=move.mode if has_way else None)
    if course.resupplies:
        there.magazine = supplied(ship.magazine)
    if shots := shots_of(view, there, course.batteries):
        purpose = _to_bear(view, there, shots, course)
    else:
        purpose = _with_no_shot(view, ship, there, course)
    return f"{ship.name} {purpose}{_safety(view, there, course)}."


def _to_bear(view: View, there: Ship, shots: list[Shot], course: Course) -> str:
    """Her main target, if she has several."""
    target = view.ships[shots[0].target]
    laid = [shot for shot in shots if shot.target == target.id]
    odds = [_odds_of(shot, course.batteries) for shot in laid]
    mount = there.design.weapons[laid[0].weapon].mount
    guns = "bow" if mount is Mount.BOW else f"{mount} side"

    deed = f"lays her {guns}" if there.mode else f"lies still for a steadier aim, with her {guns}"
    is_stocking = course.resupplies and not view.options.unlimited_ammunition
    hexes = counted(there.hex.distance(target.hex), "hex", "hexes")
    proviso = "" if has_moved(view, there, target) else f" if {target.name} stays there"
    purpose = f"{deed} on {target.name} at {hexes}, for {_damage(odds)}{proviso}"
    return f"takes on shot, and {purpose}" if is_stocking else purpose


def _with_no_shot(view: View, ship: Ship, there: Ship, course: Course) -> str:
    if course.resupplies and not view.options.unlimited_ammunition:
        return "takes on shot at the supply island"
    if supply := stores.supply_to_make_for(view, ship):
        return f"is short of shot, {_short_of_shot(view, ship, there, supply)}"
    if not (enemies := enemies_of(view, ship)):
        return f"has no enemy in sight, and searches toward {place_to_search(view, ship).label}"

    if there.mode and (station := firing_station(view, there)):
        return f"cannot turn, and works along her line to bear from {station.label}"

    enemy = enemies[0]
    before, after = (each.hex.distance(enemy.hex) for each in (ship, there))
    hexes = counted(after, "hex", "hexes")
    if not ship.working_weapons(view.options):
        return f"has no weapon left, and keeps {hexes} from {enemy.name}"
    if after < before:
        return f"closes to {hexes} from {enemy.name}, with no good shot yet"
    return f"{'stands' if there.mode else 'waits'} {hexes} off {enemy.name}, with no good shot yet"


def _short_of_shot(view: View, ship: Ship, there: Ship, supply: Hex) -> str:
    """Return what a move that does not end on her supply island does about it."""
    island = f"the supply island at {supply.label}"
    way = ways_to(view.board, ship.hull.ship_class, supply) if can_turn(ship) else {}
    before, after = (way.get(each.hex, each.hex.distance(supply)) for each in (ship, there))
    is_in_reach = any(berth.hex == supply for berth in berths(view, ship, *Mode))
    if after < before and not is_in_reach:
        return f"and makes for {island}"
    if is_in_reach and (threats := _threats(view, there, supply)):
        return f"but keeps off {island}, which is under the guns of {listed(threats)}"
    if is_in_reach:
        return f"but does not end her move on {island}"
    return f"but comes no nearer to {island} in this move"


def _threats(view: View, ship: Ship, place: Hex) -> list[str]:
    """Return the names of the enemies that could hit her, if her move ended in a hex."""
    exposure = Exposure(ship.start.distance(place), view.board.terrain[place])
    enemies = (opponent_of(view, ship, each, priority=1) for each in enemies_of(view, ship))
    return [each.ship.name for each in enemies if each.threat_to(place, exposure)]


def _safety(view: View, there: Ship, course: Course) -> str:
    """An enemy's weapons are partly guessed, so it promises no more than `should`."""
    enemies = enemies_of(view, there)
    if enemies and not _threats(view, there, there.hex):
        return "; no enemy in sight should be able to hit her where she ends her move"
    if enemies and course.evasion:
        return f"; enemies will need {course.evasion} more to hit her"
    return ""


def _for_a_volley(view: View, order: Fire) -> str:
    names = list(dict.fromkeys(view.sheets[shot.ship].name for shot in order.shots))
    kinds = Counter(shot.ammo for shot in order.shots)
    rounds = listed(f"{count} {ammo.words}" for ammo, count in kinds.items())
    odds = [_odds_of(shot, view.batteries[shot.ship]) for shot in order.shots]
    volley = (
        f"{listed(names)} {'fires' if len(names) == 1 else 'fire'} {rounds} "
        f"at {_targets(view, order.shots)}, for {_damage(odds)}"
    )
    if order.more and any(key != order.shots[0].ship for key in _with_a_shot(view)):
        return f"{volley}. The rest of the fleet waits to see it fall."
    return f"{volley}."


def _with_a_shot(view: View) -> list[str]:
    return [key for key, batteries in view.batteries.items() if any(b.shots for b in batteries)]


def _targets(view: View, shots: Sequence[Shot]) -> str:
    """With the reason, where there was a choice."""
    chosen = list(dict.fromkeys(shot.target for shot in shots))
    names = listed(view.ships[key].name for key in chosen)
    open_to_her = {key for battery in view.batteries[shots[0].ship] for key in battery.shots}
    open_to_her -= set(view.sinking)
    if all(key in view.sinking for key in chosen):
        return f"{names}, already sinking, since damage dealt can settle a tie"
    if len(chosen) > 1 or len(open_to_her) == 1:
        return names

    priority = priorities(view, [view.ships[key] for key in sorted(open_to_her)])
    is_frailest = all(priority[key] < priority[chosen[0]] for key in open_to_her - set(chosen))
    why = "the nearest to sinking for her tonnage" if is_frailest else "the best mark at these odds"
    return f"{names}, {why}"


def _odds_of(shot: Shot, batteries: list[Battery]) -> Odds:
    battery = next(each for each in batteries if shot.weapon in each.ready)
    return battery.shots[shot.target][shot.ammo]


def _damage(odds: list[Odds]) -> str:
    expected = sum(each.expected for each in odds)
    return f"about {expected:.0f} damage" if expected >= 1 else "a slim chance of a hit"
