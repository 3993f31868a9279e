"""The gunfire of one turn: roll all, then apply all."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.prose import counted
from rules.wsim import rulebook
from rules.wsim.damage import take_hits
from rules.wsim.events import Crippled, Discharged, Fired
from rules.wsim.gunnery import Salvo, fire
from rules.wsim.orders import THE_SEA, Action
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.sight import open_sea
from rules.wsim.state import State
from rules.wsim.surrender import forces_surrender, give_up
from rules.wsim.tables import HIGHEST_TABLE, Hits
from rules.wsim.targets import shot_at
from rules.wsim.terms import Ammo, Broadside


@dataclass(frozen=True)
class _Blow:
    firer: Ship
    side: Broadside
    target: Ship
    salvo: Salvo


def exchange_fire(state: State, actions: Mapping[str, Action], dice: Dice) -> Iterator[Event]:
    ships = state.sea.ships
    blows: list[_Blow] = []
    for ship_id in sorted(actions):
        ship = ships[ship_id]
        for side, order in sorted(actions[ship_id].fire.items()):
            if order.target == THE_SEA:
                yield _discharged(ship, side)
            else:
                ammo = state.secrets[ship_id].loads[side].shot
                shot = shot_at(ship, side, ships[order.target], order.aim, ammo, state.sea)
                blows.append(
                    _Blow(ship, side, ships[order.target], fire(shot, dice, ship_id, side))
                )
            ship.batteries[side].initial = False

    yield from map(_fired, blows)
    yield from _take_blows(blows, Lookout(open_sea(state.sea, state.cover)))


def _take_blows(blows: list[_Blow], lookout: Lookout) -> Iterator[Event]:
    targets = {blow.target.id: blow.target for blow in blows}
    masts_lost = {ship.id: ship.rigging_lost for ship in targets.values()}
    manned = {ship.id for ship in targets.values() if any(ship.crew)}
    helpless = {
        blow.target.id: blow.firer
        for blow in blows
        if forces_surrender(blow.firer, blow.target, blow.salvo.shot, lookout)
    }

    received = defaultdict(list)
    for blow in blows:
        received[blow.target.id].append((blow.salvo.hits, blow.firer.position))
    for ship in targets.values():
        take_hits(ship, received[ship.id])

    for ship in targets.values():
        if ship.rigging_lost > masts_lost[ship.id]:
            yield _mast_lost(ship)
        if ship.id in manned and not any(ship.crew):
            text = f"{ship.name} has no crew left, and can neither move nor fight."
            yield Crippled(text=text, rule=rulebook.SURRENDER, ship=ship.id)
        if surrender := give_up(ship, helpless.get(ship.id)):
            yield surrender


def _discharged(ship: Ship, side: Broadside) -> Discharged:
    text = f"{ship.name} fires her {side} guns into the sea."
    return Discharged(text=text, rule=rulebook.LOADING, ship=ship.id, side=side)


def _mast_lost(ship: Ship) -> Crippled:
    if ship.dismasted:
        return Crippled(text=f"{ship.name} is dismasted.", rule=rulebook.DISMASTED, ship=ship.id)
    text = f"{ship.name} loses a rigging section, and a point of speed."
    return Crippled(text=text, rule=rulebook.ALLOWANCE, ship=ship.id)


def _fired(blow: _Blow) -> Fired:
    salvo, shot = blow.salvo, blow.salvo.shot
    verb = "rakes" if shot.rake else "fires on"
    ammo = "" if shot.ammo is Ammo.ROUND else f" with {shot.ammo} shot"
    distance = counted(shot.range, "hex", "hexes")
    deed = f"{blow.firer.name} {verb} {blow.target.name} at {distance}{ammo}"
    return Fired(
        text=f"{deed}: {tally(salvo.hits)}.",
        rule=rulebook.HIT_NUMBER,
        why=explain(salvo),
        rolls=(salvo.roll,) if salvo.roll else (),
        ship=blow.firer.id,
        side=blow.side,
        target=blow.target.id,
        ammo=shot.ammo,
        aim=shot.aim,
        rake=shot.rake,
        number=salvo.number.total,
        hits=salvo.hits,
    )


def tally(hits: Hits) -> str:
    """`4 hull, 1 gun`."""
    parts = (
        hits.hull and f"{hits.hull} hull",
        hits.guns and counted(hits.guns, "gun"),
        hits.crew and f"{hits.crew} crew",
        hits.rigging and f"{hits.rigging} rigging",
    )
    return ", ".join(part for part in parts if part) or "no damage"


def explain(salvo: Salvo) -> tuple[str, ...]:
    return (f"Hit number: {salvo.number}.", *_how_it_fell(salvo))


def _how_it_fell(salvo: Salvo) -> Iterator[str]:
    shot, number = salvo.shot, salvo.number.total
    if number < 0:
        yield "A number below 0 misses without a die."
    elif salvo.roll is None:
        yield "Grape needs no die: it kills as many crew squares as its number."
        if shot.target_has_party and number > 0:
            yield "It kills one more, because her boarders are massed on deck."
    else:
        table = min(number, HIGHEST_TABLE)
        yield f"The die shows {salvo.roll.face} on table {table}, aimed at the {shot.aim}."
        if shot.ammo is Ammo.CHAIN:
            yield "Chain shot does no harm to hull or guns."
        if shot.target_full_sail and salvo.hits.rigging:
            yield "Rigging hits are doubled against full sail."
