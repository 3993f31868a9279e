"""Says why the skilled captain gives an order. The figures are those of the order's preview."""

from collections import Counter
from collections.abc import Sequence

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.hexes import Hex
from rules.core.prose import counted, listed
from rules.scalawag.ai.ammunition import supply_to_make_for
from rules.scalawag.ai.armament import Exposure
from rules.scalawag.ai.gunnery import best_shots
from rules.scalawag.ai.prediction import assess_opponent, has_moved
from rules.scalawag.ai.routes import destinations, firing_station, place_to_search
from rules.scalawag.ai.targets import enemies_of, target_priorities
from rules.scalawag.gunnery.targets import Battery, Odds
from rules.scalawag.model.design import design_of
from rules.scalawag.model.enums import Mode, Mount
from rules.scalawag.model.orders import Bring, Fire, Move, Shot
from rules.scalawag.model.ship import Ship
from rules.scalawag.movement.routes import costs_to
from rules.scalawag.movement.steps import can_turn
from rules.scalawag.play.preview import MovePreview, preview, ship_after
from rules.scalawag.play.prompts import describe_sinking, targets_of
from rules.scalawag.play.view import View


def explain(view: View, actor: Actor, command: Command) -> str:
    """Return a sentence on why the skilled captain gives an order."""
    if isinstance(command, Bring):
        return _explain_fleet(view, actor, command)
    if isinstance(command, Move):
        previewed = preview(view, actor, command)
        assert isinstance(previewed, MovePreview)
        return _explain_move(view, command, previewed)
    if isinstance(command, Fire) and command.shots:
        return _explain_volley(view, command)
    return _explain_holding_fire(view)


def _explain_holding_fire(view: View) -> str:
    """Return why no weapon fires."""
    if not (targets := targets_of(view)):
        shortages = " ".join(view.out_of_shot.values())
        return shortages or "No weapon has a shot, so there is nothing to do but pass."
    if all(key in view.sinking for key in targets):
        return f"Hold fire: {describe_sinking(view, targets)}, and the rounds may be wanted later."
    return "Hold fire: at these odds a round is worth more in the magazine."


def _explain_fleet(view: View, actor: Actor, order: Bring) -> str:
    """Return why a fleet is the one to bring."""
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


def _explain_move(view: View, move: Move, previewed: MovePreview) -> str:
    """Return what a move is for, and how safe it leaves the ship."""
    ship = view.sheets[move.ship]
    there = ship_after(view, ship, previewed.passage, move.mode)
    if shots := best_shots(view, there, previewed.batteries):
        purpose = _describe_attack(view, there, shots, previewed)
    else:
        purpose = _describe_move_without_shot(view, ship, there, previewed)
    return f"{ship.name} {purpose}{_describe_safety(view, there, previewed)}."


def _describe_attack(view: View, there: Ship, shots: list[Shot], previewed: MovePreview) -> str:
    """Return a clause on the shots that a move gives her at her main target."""
    target = view.ships[shots[0].target]
    laid = [shot for shot in shots if shot.target == target.id]
    odds = [_odds_of(shot, previewed.batteries) for shot in laid]
    mount = there.design.weapons[laid[0].weapon].mount
    guns = "bow" if mount is Mount.BOW else f"{mount} side"

    action = f"lays her {guns}" if there.mode else f"lies still for a steadier aim, with her {guns}"
    is_stocking = previewed.resupplies and not view.options.unlimited_ammunition
    hexes = counted(there.hex.distance(target.hex), "hex", "hexes")
    proviso = "" if has_moved(view, there, target) else f" if {target.name} stays there"
    purpose = f"{action} on {target.name} at {hexes}, for {_describe_damage(odds)}{proviso}"
    return f"takes on shot, and {purpose}" if is_stocking else purpose


def _describe_move_without_shot(view: View, ship: Ship, there: Ship, previewed: MovePreview) -> str:
    """Return a clause on the purpose of a move that leaves her with no good shot."""
    if previewed.resupplies and not view.options.unlimited_ammunition:
        return "takes on shot at the supply island"
    if supply := supply_to_make_for(view, ship):
        return f"is short of shot, {_describe_supply_run(view, ship, there, supply)}"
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


def _describe_supply_run(view: View, ship: Ship, there: Ship, supply: Hex) -> str:
    """Return what a move that does not end on her supply island does about it."""
    island = f"the supply island at {supply.label}"
    costs = costs_to(view.board, ship.hull.ship_class, supply) if can_turn(ship) else {}
    before, after = (costs.get(each.hex, each.hex.distance(supply)) for each in (ship, there))
    is_in_reach = any(destination.hex == supply for destination in destinations(view, ship, *Mode))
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
    enemies = (assess_opponent(view, ship, each, priority=1) for each in enemies_of(view, ship))
    return [each.ship.name for each in enemies if each.threat_to(place, exposure)]


def _describe_safety(view: View, there: Ship, previewed: MovePreview) -> str:
    """Return a clause on how hard she will be to hit where her move ends, or "".

    An enemy's weapons are partly guessed, so it says "should" and promises no more.
    """
    enemies = enemies_of(view, there)
    if enemies and not _threats(view, there, there.hex):
        return "; no enemy in sight should be able to hit her where she ends her move"
    if enemies and previewed.evasion:
        return f"; enemies will need {previewed.evasion} more to hit her"
    return ""


def _explain_volley(view: View, order: Fire) -> str:
    """Return who fires what at whom, and the damage to expect."""
    names = list(dict.fromkeys(view.sheets[shot.ship].name for shot in order.shots))
    kinds = Counter(shot.ammo for shot in order.shots)
    rounds = listed(f"{count} {ammo.words}" for ammo, count in kinds.items())
    odds = [_odds_of(shot, view.batteries[shot.ship]) for shot in order.shots]
    volley = (
        f"{listed(names)} {'fires' if len(names) == 1 else 'fire'} {rounds} "
        f"at {_describe_targets(view, order.shots)}, for {_describe_damage(odds)}"
    )
    if order.more and any(key != order.shots[0].ship for key in _ships_with_a_shot(view)):
        return f"{volley}. The rest of the fleet waits to see it fall."
    return f"{volley}."


def _ships_with_a_shot(view: View) -> list[str]:
    """Return the ids of the captain's ships that have any shot."""
    return [key for key, batteries in view.batteries.items() if any(b.shots for b in batteries)]


def _describe_targets(view: View, shots: Sequence[Shot]) -> str:
    """Return the names of a volley's targets, with the reason if there was a choice."""
    chosen = list(dict.fromkeys(shot.target for shot in shots))
    names = listed(view.ships[key].name for key in chosen)
    open_to_her = {key for battery in view.batteries[shots[0].ship] for key in battery.shots}
    open_to_her -= set(view.sinking)
    if all(key in view.sinking for key in chosen):
        return f"{names}, already sinking, since damage dealt can settle a tie"
    if len(chosen) > 1 or len(open_to_her) == 1:
        return names

    priority = target_priorities(view, [view.ships[key] for key in sorted(open_to_her)])
    is_frailest = all(priority[key] < priority[chosen[0]] for key in open_to_her - set(chosen))
    why = "the nearest to sinking for her tonnage" if is_frailest else "the best mark at these odds"
    return f"{names}, {why}"


def _odds_of(shot: Shot, batteries: list[Battery]) -> Odds:
    """Return the odds of a shot, from the battery that fires it."""
    battery = next(each for each in batteries if shot.weapon in each.ready)
    return battery.shots[shot.target][shot.ammo]


def _describe_damage(odds: list[Odds]) -> str:
    """Return the damage to expect from some shots, in words."""
    expected = sum(each.expected for each in odds)
    return f"about {expected:.0f} damage" if expected >= 1 else "a slim chance of a hit"
