"""The grapple step: grapples are thrown, and then cut."""

from collections.abc import Iterator, Mapping

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.prose import counted
from rules.wsim.model import citations
from rules.wsim.model.enums import Intent
from rules.wsim.model.events import Grappled, Ungrappled
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Ship
from rules.wsim.model.tables import Attempt

Intents = Mapping[str, Mapping[str, Intent]]
"""What each ship wants done, by ship and then by the ship alongside."""


def is_contested(ship: Ship, other: Ship) -> bool:
    """Return whether a grapple between two ships must be rolled for.

    Between friends, or with a ship that is out of the fight, no roll is needed.
    """
    return ship.side != other.side and ship.able and other.able


def grappling_modifier(ship: Ship, other: Ship, sea: Sea) -> int:
    """Return the modifier to the grappling die: -1 for each sitting ship, with that option."""
    sitting = sum(1 for each in (ship, other) if each.idle_moves or each.at_anchor)
    return -sitting if sea.options.sitting_ships else 0


def usual_intent(ship: Ship, other: Ship, last: Intent | None) -> Intent:
    """Return her default intent: keep the grapples that she wanted, and resist an enemy's."""
    wanted = last in (Intent.GRAPPLE, Intent.HOLD) and other.id in ship.grapples
    return Intent.CUT if is_contested(ship, other) and not wanted else Intent.HOLD


def resolve_grapples(sea: Sea, intents: Intents, dice: Dice) -> Iterator[Event]:
    """Throw every grapple that was ordered, and then try to cut those that were ordered cut."""
    orders = sorted(
        (ship, other, intent) for ship in intents for other, intent in intents[ship].items()
    )
    for ship, other, intent in orders:
        if intent is Intent.GRAPPLE:
            yield _throw_grapple(sea.ships[ship], sea.ships[other], sea, dice)

    cutting = {(min(pair), max(pair)) for *pair, intent in orders if intent is Intent.CUT}
    for first, second in sorted(cutting):
        if second in sea.ships[first].grapples:
            yield _cut_grapples(sea.ships[first], sea.ships[second], dice)


def _throw_grapple(ship: Ship, other: Ship, sea: Sea, dice: Dice) -> Grappled:
    modifier = grappling_modifier(ship, other, sea)
    rolls = (dice.roll("grappling", ship.id, other.id),) if is_contested(ship, other) else ()
    held = all(Attempt.GRAPPLE.succeeds(roll.face + modifier) for roll in rolls)
    if held:
        _set_grapples(ship, other, ship.grapples.get(other.id, 0) + 1)

    sitting = f", with {modifier} on the die for sitting ships" if modifier else ""
    return Grappled(
        text=f"{ship.name} {'grapples' if held else 'fails to grapple'} {other.name}.",
        rule=citations.GRAPPLING,
        why=(f"A grapple holds on a {Attempt.GRAPPLE.needs}{sitting}.",) if rolls else (),
        rolls=rolls,
        ship=ship.id,
        target=other.id,
        held=held,
    )


def _cut_grapples(first: Ship, second: Ship, dice: Dice) -> Ungrappled:
    resisted = first.grapples[second.id] if is_contested(first, second) else 0
    rolls = tuple(dice.roll("ungrappling", first.id, second.id) for _ in range(resisted))
    left = sum(1 for roll in rolls if not Attempt.UNGRAPPLE.succeeds(roll.face))
    _set_grapples(first, second, left)

    outcome = (
        f"are still held by {counted(left, 'grapple')}" if left else "are cut free of grapples"
    )
    return Ungrappled(
        text=f"{first.name} and {second.name} {outcome}.",
        rule=citations.GRAPPLING,
        why=(f"Each grapple is cut on a {Attempt.UNGRAPPLE.needs}.",) if rolls else (),
        rolls=rolls,
        ships=(first.id, second.id),
        grapples_left=left,
    )


def _set_grapples(first: Ship, second: Ship, count: int) -> None:
    for ship, other in ((first, second), (second, first)):
        grapples = ship.grapples | {other.id: count}
        ship.grapples = {held: lines for held, lines in sorted(grapples.items()) if lines}
