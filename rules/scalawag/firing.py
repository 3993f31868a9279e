"""A shot as it really falls."""

from msgspec.structs import replace

from rules.core.events import Noted
from rules.core.prose import counted
from rules.scalawag import damage, gunnery, rulebook
from rules.scalawag.aiming import Gunner
from rules.scalawag.damage import Wound
from rules.scalawag.events import Fired
from rules.scalawag.fight import Fight
from rules.scalawag.gunnery import Hit
from rules.scalawag.orders import Shot
from rules.scalawag.ship import Ship
from rules.scalawag.state import Score
from rules.scalawag.terms import Area

_LOSSES = {
    Area.MAST: "has lost her mast, and can only cruise",
    Area.RUDDER: "has lost her rudder, and cannot turn",
}
_SECRET_SUM = "The roll that it needs is secret, since it depends on a move that was not seen."


def fire(fight: Fight, shot: Shot) -> None:
    """Fire one weapon, and mark and score what it does."""
    state = fight.state
    ship, target = state.ships[shot.ship], state.ships[shot.target]
    was_sinking = target.is_sinking
    if state.fog or ship.hidden:
        fight.expose(ship, target)

    gunner = Gunner(ship, state.board, state.options)
    weapon = gunner.spend(shot.weapon, shot.ammo)
    odds = gunner.odds(weapon.ordnance, shot.ammo, target)
    # Labelled by the count of her shots, since a weapon's number would tell of those unfired.
    label = ship.id, len(ship.fired)
    outcome = gunnery.shoot(weapon.ordnance, shot.ammo, odds.needed, fight.dice, *label)
    struck = [(hit, damage.take(target, hit)) for hit in outcome.hits]
    wounds = [wound for _, each in struck for wound in each]
    told = "; ".join(_told(hit, each) for hit, each in struck)

    off = counted(ship.hex.distance(target.hex), "hex", "hexes")
    fired = Fired(
        text=f"{ship.name}'s {weapon.mount} {weapon.ordnance.name} fires {shot.ammo.words} "
        f"at {target.name}, {off} off: {told or 'a miss'}.",
        rule=rulebook.FLOW if any(each.flowed_from for each in wounds) else rulebook.TO_HIT,
        why=outcome.why,
        rolls=outcome.rolls,
        ship=ship.id,
        target=target.id,
        mount=weapon.mount,
        ammo=shot.ammo,
        start=ship.pose,
        end=target.hex,
        wounds=tuple(wounds),
        is_wasted=bool(struck) and not wounds,
    )
    _tell_of_shot(fight, fired, ship, target)
    state.scores.setdefault(ship.side, Score()).damage += sum(wound.damage for wound in wounds)
    if not was_sinking:
        _count_the_cost(fight, ship.side, target, wounds)


def _tell_of_shot(fight: Fight, fired: Fired, ship: Ship, target: Ship) -> None:
    """Tell all who see the shot, but keep its sum from any who missed a move that is part of it."""
    state, witnesses = fight.state, fight.witnesses(ship, target)
    moves = ship, target
    unaware = [name for name in witnesses if any(state.missed_move(name, each) for each in moves)]
    _, *how_it_fell = fired.why
    fight.emit_for(fired, (name for name in witnesses if name not in unaware))
    fight.emit_for(replace(fired, why=(_SECRET_SUM, *how_it_fell)), unaware)


def _told(hit: Hit, wounds: list[Wound]) -> str:
    if not wounds:
        return f"it finds the wrecked {hit.area}, and does no more damage"
    wreckage = f"it finds the wrecked {hit.area}, and " if wounds[0].flowed_from else ""
    return wreckage + "; ".join(map(_in_words, wounds))


def _in_words(wound: Wound) -> str:
    how = f"flows on from the {wound.flowed_from} to" if wound.flowed_from else "to"
    return f"{wound.damage} {how} the {wound.area}{', destroying it' if wound.destroys else ''}"


def _count_the_cost(fight: Fight, side: str, target: Ship, wounds: list[Wound]) -> None:
    """Score a ship that these wounds have doomed, or else tell of what she has lost by them."""
    if target.is_doomed:
        fight.state.scores[side].tons += target.tons
        target.sunk_by = side
        text = f"{target.name} is sinking, and will go down as the round ends."
        fight.tell(Noted(text=text, rule=rulebook.SINKING), target)
        return
    for wound in wounds:
        if wound.destroys and wound.area in _LOSSES:
            lost = Noted(text=f"{target.name} {_LOSSES[wound.area]}.", rule=rulebook.MODES)
            fight.tell(lost, target)
