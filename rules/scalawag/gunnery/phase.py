"""Fires a shot on the real state: rolls it, marks the damage, and emits what happened."""

from msgspec.structs import replace

from rules.core.events import Noted
from rules.core.prose import counted
from rules.scalawag.gunnery.damage import apply_hit
from rules.scalawag.gunnery.hits import Hit, roll_shot
from rules.scalawag.gunnery.targets import Gunner
from rules.scalawag.model import citations
from rules.scalawag.model.enums import Area
from rules.scalawag.model.events import Fired, Wound
from rules.scalawag.model.orders import Shot
from rules.scalawag.model.ship import Ship
from rules.scalawag.model.state import Score
from rules.scalawag.visibility.context import CommandContext

_LOSSES = {
    Area.MAST: "has lost her mast, and can only cruise",
    Area.RUDDER: "has lost her rudder, and cannot turn",
}
_SECRET_ROLL_NOTE = (
    "The roll that it needs is secret, since it depends on a move that was not seen."
)


def fire_shot(context: CommandContext, shot: Shot) -> None:
    """Fire one weapon, and mark and score what it does."""
    state = context.state
    ship, target = state.ships[shot.ship], state.ships[shot.target]
    was_sinking = target.is_sinking
    if state.fog or ship.hidden:
        context.expose(ship, target)

    gunner = Gunner(ship, state.board, state.options)
    weapon = gunner.spend_shot(shot.weapon, shot.ammo)
    odds = gunner.odds(weapon.ordnance, shot.ammo, target)
    # The label counts her shots, because a weapon's index would give away those not yet fired.
    label = ship.id, len(ship.fired)
    outcome = roll_shot(weapon.ordnance, shot.ammo, odds.needed, context.dice, *label)
    struck = [(hit, apply_hit(target, hit)) for hit in outcome.hits]
    wounds = [wound for _, each in struck for wound in each]
    damage_text = "; ".join(_describe_hit(hit, each) for hit, each in struck)

    off = counted(ship.hex.distance(target.hex), "hex", "hexes")
    fired = Fired(
        text=f"{ship.name}'s {weapon.mount} {weapon.ordnance.name} fires {shot.ammo.words} "
        f"at {target.name}, {off} off: {damage_text or 'a miss'}.",
        rule=citations.FLOW if any(each.flowed_from for each in wounds) else citations.TO_HIT,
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
    _emit_shot(context, fired, ship, target)
    state.scores.setdefault(ship.side, Score()).damage += sum(wound.damage for wound in wounds)
    if not was_sinking:
        _record_losses(context, ship.side, target, wounds)


def _emit_shot(context: CommandContext, fired: Fired, ship: Ship, target: Ship) -> None:
    """Emit a shot to all who see it, without the roll needed for any who missed either move."""
    state, witnesses = context.state, context.witnesses(ship, target)
    moves = ship, target
    unaware = [name for name in witnesses if any(state.missed_move(name, each) for each in moves)]
    _, *other_reasons = fired.why
    context.emit_for(fired, (name for name in witnesses if name not in unaware))
    context.emit_for(replace(fired, why=(_SECRET_ROLL_NOTE, *other_reasons)), unaware)


def _describe_hit(hit: Hit, wounds: list[Wound]) -> str:
    """Return the log's words for what one hit did."""
    if not wounds:
        return f"it finds the wrecked {hit.area}, and does no more damage"
    wreckage = f"it finds the wrecked {hit.area}, and " if wounds[0].flowed_from else ""
    return wreckage + "; ".join(map(_describe_wound, wounds))


def _describe_wound(wound: Wound) -> str:
    """Return the log's words for the damage to one area."""
    how = f"flows on from the {wound.flowed_from} to" if wound.flowed_from else "to"
    return f"{wound.damage} {how} the {wound.area}{', destroying it' if wound.destroys else ''}"


def _record_losses(context: CommandContext, side: str, target: Ship, wounds: list[Wound]) -> None:
    """Score a ship that these wounds have doomed, or else announce a lost mast or rudder."""
    if target.is_doomed:
        context.state.scores[side].tons += target.tons
        target.sunk_by = side
        text = f"{target.name} is sinking, and will go down as the round ends."
        context.emit(Noted(text=text, rule=citations.SINKING), target)
        return
    for wound in wounds:
        if wound.destroys and wound.area in _LOSSES:
            lost = Noted(text=f"{target.name} {_LOSSES[wound.area]}.", rule=citations.MODES)
            context.emit(lost, target)
