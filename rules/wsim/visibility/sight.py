"""Who can see which ships, and what gives a ship away."""

from collections.abc import Collection, Iterable, Set

from msgspec.structs import replace

from rules.core.audience import GM, SPECTATORS
from rules.wsim.model.sea import Sea, SeaIndex, raft_of
from rules.wsim.model.ship import Ship, condition_of
from rules.wsim.model.state import Cover, LastSeen, State

Sight = dict[str, frozenset[str]]
"""The ships that each audience can see."""


def sight_of(state: State) -> Sight:
    """Return the ships that the GM, the spectators and each side can see."""
    sea, cover = state.sea, state.cover
    sides = {side.id: seen_by(side.id, state) for side in sea.sides}
    return {GM: frozenset(sea.ships), SPECTATORS: in_plain_sight(sea, cover), **sides}


def seen_by(side: str, state: State) -> frozenset[str]:
    """Return the ships that a side can see, including its own.

    In the lobby anyone may take any side, so not even her own side sees a hidden ship.
    """
    sea, cover = state.sea, state.cover
    ours = [ship for ship in sea.ships.values() if ship.side == side]
    if state.in_lobby:
        ours = [ship for ship in ours if ship.id not in cover.hidden]
    return _seen_from(ours, sea, cover).union(ship.id for ship in ours)


def in_plain_sight(sea: Sea, cover: Cover) -> frozenset[str]:
    """Return the ships that every side sees.

    A hidden ship's lookouts do not count, as that would betray her.
    """
    return _seen_from((s for s in sea.ships.values() if s.id not in cover.hidden), sea, cover)


def _seen_from(lookouts: Iterable[Ship], sea: Sea, cover: Cover) -> frozenset[str]:
    """Return the ships that can be seen from the `lookouts`.

    Ships that are fast to each other are seen together.
    """
    if not cover.fog:
        return frozenset(sea.ships.keys() - cover.hidden.keys())

    index = SeaIndex(sea)
    near = {o.id for ship in lookouts for o in index.within(ship, cover.fog) if o.side != ship.side}
    seen = (near - cover.hidden.keys()) | (sea.ships.keys() & cover.exposed)
    return frozenset(member.id for ship in seen for member in raft_of(sea.ships[ship], sea))


def sea_with_only(sea: Sea, seen: Set[str]) -> Sea:
    """Return the sea with only these ships on it."""
    return replace(sea, ships={key: ship for key, ship in sea.ships.items() if key in seen})


def public_sea(sea: Sea, cover: Cover) -> Sea:
    """Return the sea that every side sees, on which all that is public must be judged."""
    return sea_with_only(sea, in_plain_sight(sea, cover)) if cover.conceals else sea


def expose(cover: Cover, ships: Collection[str]) -> None:
    """Let everyone see these ships, even through fog."""
    _unhide(cover, ships)
    if cover.fog:
        cover.exposed = sorted({*cover.exposed, *ships})


def reveal_on_contact(sea: Sea, cover: Cover, ships: Collection[str]) -> None:
    """Stop hiding ships that have met. If one is in plain sight, expose them all."""
    if cover.conceals:
        _unhide(cover, ships)
        if not in_plain_sight(sea, cover).isdisjoint(ships):
            expose(cover, ships)


def reveal_sighted(sea: Sea, cover: Cover) -> None:
    """Reveal the hidden ships that are sighted. Each may then sight another."""
    index = SeaIndex(sea)
    while found := [s for s in cover.hidden if s in sea.ships and is_sighted(s, index, cover)]:
        _unhide(cover, found)


def is_sighted(ship_id: str, index: SeaIndex, cover: Cover) -> bool:
    """Return whether a hidden ship is made fast, or near enough to an enemy to be found."""
    ship = index.sea.ships[ship_id]
    if ship.fast_to or any(other.side != ship.side for other in index.alongside(ship)):
        return True
    reach = min(cover.hidden[ship_id], cover.fog or cover.hidden[ship_id])
    return any(enemy.id not in cover.hidden for enemy in index.enemies_within(ship, reach))


def _unhide(cover: Cover, ships: Collection[str]) -> None:
    cover.hidden = {ship: reach for ship, reach in cover.hidden.items() if ship not in ships}


def mark_positions(state: State) -> None:
    """Record where each audience sees ships now, in case the fog hides them later."""
    for audience, seen in sight_of(state).items():
        if audience != GM:
            marks = state.cover.last_seen.setdefault(audience, {})
            for ship in (state.sea.ships[key] for key in sorted(seen)):
                marks[ship.id] = LastSeen(
                    ship.name, ship.side, ship.position, state.turn, condition_of(ship)
                )


def mark_conditions(state: State, ships: Set[str], witnesses: Iterable[str]) -> None:
    """Record the condition of the ships that an event names, for those who witnessed it."""
    for audience in witnesses:
        marks = state.cover.last_seen.get(audience, {})
        for key in marks.keys() & state.sea.ships.keys() & ships:
            marks[key] = replace(marks[key], condition=condition_of(state.sea.ships[key]))
