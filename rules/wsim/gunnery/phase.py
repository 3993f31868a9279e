"""The gunfire of one turn: every broadside is rolled, and then all the hits are applied."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.prose import counted
from rules.wsim.gunnery.damage import take_hits
from rules.wsim.gunnery.hits import Salvo, fire
from rules.wsim.gunnery.surrender import forces_surrender, strike_or_surrender
from rules.wsim.gunnery.targets import shot_at
from rules.wsim.model import citations
from rules.wsim.model.enums import Ammo, Broadside
from rules.wsim.model.events import Crippled, Discharged, Fired
from rules.wsim.model.orders import THE_SEA, Action
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import State
from rules.wsim.model.tables import HIGHEST_TABLE, Hits
from rules.wsim.visibility.sight import public_sea


@dataclass(frozen=True)
class _Firing:
    """A broadside that has been rolled, and whose hits are still to be applied."""

    firer: Ship
    side: Broadside
    target: Ship
    salvo: Salvo


def exchange_fire(state: State, actions: Mapping[str, Action], dice: Dice) -> Iterator[Event]:
    """Fire every broadside that was ordered, and then apply all the hits at once."""
    ships = state.sea.ships
    firings: list[_Firing] = []
    for ship_id in sorted(actions):
        ship = ships[ship_id]
        for side, order in sorted(actions[ship_id].fire.items()):
            if order.target == THE_SEA:
                yield _discharged_event(ship, side)
            else:
                target, ammo = ships[order.target], state.secrets[ship_id].loads[side].shot
                shot = shot_at(ship, side, target, order.aim, ammo, state.sea)
                firings.append(_Firing(ship, side, target, fire(shot, dice, ship_id, side)))
            ship.batteries[side].initial = False

    yield from map(_fired_event, firings)
    yield from _apply_hits(firings, SeaIndex(public_sea(state.sea, state.cover)))


def _apply_hits(firings: list[_Firing], index: SeaIndex) -> Iterator[Event]:
    targets = {firing.target.id: firing.target for firing in firings}
    sections_lost = {ship.id: ship.rigging_lost for ship in targets.values()}
    manned = {ship.id for ship in targets.values() if any(ship.crew)}
    helpless = {
        firing.target.id: firing.firer
        for firing in firings
        if forces_surrender(firing.firer, firing.target, firing.salvo.shot, index)
    }

    received = defaultdict(list)
    for firing in firings:
        received[firing.target.id].append((firing.salvo.hits, firing.firer.position))
    for ship in targets.values():
        take_hits(ship, received[ship.id])

    for ship in targets.values():
        if ship.rigging_lost > sections_lost[ship.id]:
            yield _rigging_lost_event(ship)
        if ship.id in manned and not any(ship.crew):
            text = f"{ship.name} has no crew left, and can neither move nor fight."
            yield Crippled(text=text, rule=citations.SURRENDER, ship=ship.id)
        if surrender := strike_or_surrender(ship, helpless.get(ship.id)):
            yield surrender


def _discharged_event(ship: Ship, side: Broadside) -> Discharged:
    text = f"{ship.name} fires her {side} guns into the sea."
    return Discharged(text=text, rule=citations.LOADING, ship=ship.id, side=side)


def _rigging_lost_event(ship: Ship) -> Crippled:
    if ship.dismasted:
        return Crippled(text=f"{ship.name} is dismasted.", rule=citations.DISMASTED, ship=ship.id)
    text = f"{ship.name} loses a rigging section, and a point of speed."
    return Crippled(text=text, rule=citations.ALLOWANCE, ship=ship.id)


def _fired_event(firing: _Firing) -> Fired:
    salvo, shot = firing.salvo, firing.salvo.shot
    verb = "rakes" if shot.rake else "fires on"
    ammo = "" if shot.ammo is Ammo.ROUND else f" with {shot.ammo} shot"
    distance = counted(shot.range, "hex", "hexes")
    phrase = f"{firing.firer.name} {verb} {firing.target.name} at {distance}{ammo}"
    return Fired(
        text=f"{phrase}: {describe_hits(salvo.hits)}.",
        rule=citations.HIT_NUMBER,
        why=explain_salvo(salvo),
        rolls=(salvo.roll,) if salvo.roll else (),
        ship=firing.firer.id,
        side=firing.side,
        target=firing.target.id,
        ammo=shot.ammo,
        aim=shot.aim,
        rake=shot.rake,
        number=salvo.number.total,
        hits=salvo.hits,
    )


def describe_hits(hits: Hits) -> str:
    """Return the hits in words, such as `4 hull, 1 gun`."""
    parts = (
        hits.hull and f"{hits.hull} hull",
        hits.guns and counted(hits.guns, "gun"),
        hits.crew and f"{hits.crew} crew",
        hits.rigging and f"{hits.rigging} rigging",
    )
    return ", ".join(part for part in parts if part) or "no damage"


def explain_salvo(salvo: Salvo) -> tuple[str, ...]:
    """Return sentences that show how a salvo's hits were worked out."""
    return (f"Hit number: {salvo.number}.", *_explain_hits(salvo))


def _explain_hits(salvo: Salvo) -> Iterator[str]:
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
