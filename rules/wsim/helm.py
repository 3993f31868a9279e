"""What a ship's state leaves her free to do this move."""

from msgspec import Struct

from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.wsim import rulebook
from rules.wsim.position import Position
from rules.wsim.sailing import allowances
from rules.wsim.ship import Ship
from rules.wsim.terms import Anchor
from rules.wsim.wind import Wind

_TURNS_ADRIFT_TO_TURN = {1: 3, 2: 2, 3: 1}
STILL = (0,) * 6


class Helm(Struct, frozen=True):
    """All that the legality of a plot depends on, but for land."""

    start: Position
    wind: Wind
    allowances: tuple[int, ...]
    turning: int
    held: Restriction | None = None
    """Why she can neither move nor turn."""
    dismasted: bool = False
    on_springs: bool = False

    @property
    def budget(self) -> int:
        return self.allowances[self.start.heading]


def helm_of(ship: Ship, wind: Wind) -> Helm:
    held = _held(ship)
    if held or ship.dismasted or ship.at_anchor:
        speeds: tuple[int, ...] = STILL
    else:
        speeds = allowances(wind, ship.build.ship_class, ship.speed, ship.rigging_lost)
    return Helm(
        ship.position, wind, speeds, ship.build.turning, held, ship.dismasted, ship.at_anchor
    )


def _held(ship: Ship) -> Restriction | None:
    if not ship.able:
        return Restriction("She is out of the fight, and only drifts.", rulebook.COMMAND)
    if ship.fouled:
        return Restriction("She is fouled, and can neither move nor turn.", rulebook.FOULING)
    if ship.grapples:
        return Restriction("She is grappled, and can neither move nor turn.", rulebook.GRAPPLING)
    if ship.all_hands_mustered:
        return Restriction(
            "Her whole crew was in boarding parties, so she cannot move.", rulebook.PARTIES
        )
    if ship.anchor in (Anchor.WEIGHING, Anchor.AWEIGH):
        return Restriction(
            "She is weighing anchor, and can neither move nor pivot.", rulebook.ANCHORS
        )

    wait = _TURNS_ADRIFT_TO_TURN[ship.build.turning] - ship.turns_adrift
    if ship.dismasted and wait > 0 and not ship.at_anchor:
        reason = f"She is dismasted, and must drift {counted(wait, 'more turn')} before she turns."
        return Restriction(reason, rulebook.DISMASTED)
    return None
