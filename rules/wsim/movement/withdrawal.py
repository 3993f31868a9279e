"""Ships that leave the battle."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.prose import counted
from rules.wsim.model import citations
from rules.wsim.model.events import Straying, Withdrew
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Sea, SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Cover
from rules.wsim.visibility.sight import public_sea

Tracks = Mapping[str, Sequence[Position]]


def withdraw(sea: Sea, cover: Cover, sailed: Tracks) -> Iterator[Straying | Withdrew]:
    """Count the turns that each ship has kept away, and take off those that have withdrawn.

    Call it after a move. `sailed` has every ship's own track, before any drift. Nobody leaves a
    battle that they cannot see: in fog, in hiding, or with no enemy in sight.
    """
    index = SeaIndex(public_sea(sea, cover))
    engaged = len({ship.side for ship in index.sea.able_ships()}) == len(sea.sides)
    for ship in sea.ships.values():
        may_leave = engaged and not cover.fog and ship.id not in cover.hidden
        leaving = may_leave and _is_leaving(ship, sailed, index)
        ship.turns_away = ship.turns_away + 1 if leaving else 0

    for ship_id, ship in sorted(sea.ships.items()):
        if ship.turns_away >= sea.options.withdrawal_turns:
            sea.withdrawn[ship_id] = sea.ships.pop(ship_id)
            text = f"{ship.name} has withdrawn from the battle."
            yield Withdrew(text=text, rule=citations.WITHDRAWAL, ship=ship_id)
        elif ship.turns_away and ship.turns_away in (1, sea.options.withdrawal_turns - 1):
            turns = counted(sea.options.withdrawal_turns - ship.turns_away, "turn")
            text = (
                f"{ship.name} is far from the enemy. Unless she closes, she withdraws in {turns}."
            )
            yield Straying(text=text, rule=citations.WITHDRAWAL, ship=ship_id)


def _is_leaving(ship: Ship, sailed: Tracks, index: SeaIndex) -> bool:
    if not ship.able or ship.anchor or ship.fast_to:
        return False
    near = any(index.enemies_within(ship, index.sea.options.withdrawal_range))
    return not near and not _is_closing(ship, sailed, index.sea)


def _is_closing(ship: Ship, sailed: Tracks, sea: Sea) -> bool:
    start, end = sailed[ship.id][0], sailed[ship.id][-1]
    enemies = (sailed[other.id][0] for other in sea.able_ships() if other.side != ship.side)
    return start != end and any(end.range_to(enemy) < start.range_to(enemy) for enemy in enemies)
