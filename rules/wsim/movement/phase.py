"""The movement phase: plots are sailed, then ships drift, and some may have withdrawn."""

from collections.abc import Callable, Iterator, Mapping, Set
from functools import partial

from rules.core.audience import SPECTATORS
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.hexes import COMPASS
from rules.core.prose import counted, listed
from rules.wsim.model import citations
from rules.wsim.model.events import Collided, Drifted, Moved
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import State
from rules.wsim.model.tables import Attempt
from rules.wsim.movement.collisions import Collision, Movement, sail_together
from rules.wsim.movement.drift import drift, idle_moves_after
from rules.wsim.movement.fleet import wake_after
from rules.wsim.movement.fouling import foul
from rules.wsim.movement.plots import Run
from rules.wsim.movement.withdrawal import withdraw
from rules.wsim.visibility.history import record_moves, record_unseen
from rules.wsim.visibility.sight import Sight, reveal_on_contact, reveal_sighted, sight_of
from rules.wsim.visibility.witnesses import movement_versions

_MOST_SHIPS_IN_A_LINE = 4
_NOTATION_KEY = "A digit is that many hexes ahead. L and R are turns to the left and right."


def resolve_movement(state: State, runs: Mapping[str, Run], dice: Dice) -> Iterator[Event]:
    """Sail a legal run for every ship, and then apply drift and withdrawal."""
    sea, before = state.sea, sight_of(state)
    movement = sail_together({ship: runs[ship].track for ship in sorted(runs)}, dice)
    for ship_id, track in movement.tracks.items():
        _finish_move(sea.ships[ship_id], track)
    record_moves(state, movement.tracks, before[SPECTATORS])

    state.cover.exposed = []
    make_event = partial(_moved_event, sea, runs, movement)
    yield from _report_movement(state, before, movement.collisions, make_event)
    yield from _apply_drift(state, dice)
    yield from withdraw(sea, state.cover, movement.tracks)


def _report_movement(
    state: State,
    before: Sight,
    collisions: list[Collision],
    make_event: Callable[[Set[str]], Event | None],
) -> Iterator[Event]:
    """Yield a movement as each audience saw it, and then apply and yield its collisions."""
    sea, cover = state.sea, state.cover
    if cover.conceals:
        for collision in collisions:
            reveal_on_contact(sea, cover, collision.ships)
        reveal_sighted(sea, cover)
        record_unseen(state)
        yield from movement_versions(make_event, before, sight_of(state))
    elif event := make_event(sea.ships.keys()):
        yield event
    yield from _apply_collisions(sea, collisions)


def _finish_move(ship: Ship, track: list[Position]) -> None:
    """Put a ship at the end of her track, and update her wake and her counts of moves."""
    end = track[-1]
    ship.idle_moves = idle_moves_after(ship, end)
    still_adrift = ship.dismasted and end.heading == ship.position.heading
    ship.turns_adrift = ship.turns_adrift + 1 if still_adrift else 0
    ship.pivoted = ship.at_anchor and end != ship.position
    ship.all_hands_mustered = False
    ship.wake = [] if ship.at_anchor else wake_after(ship.wake, track)
    ship.position = end


def _moved_event(sea: Sea, runs: Mapping[str, Run], movement: Movement, seen: Set[str]) -> Moved:
    ships = (ship for ship in sea.able_ships() if ship.id in seen)
    sentences = [_describe_move(ship, runs[ship.id], movement.tracks[ship.id]) for ship in ships]
    tracks = {s: track for s, track in movement.tracks.items() if len(track) > 1 and s in seen}
    if not sentences:
        return Moved(text="The ships move, out of sight.", tracks=tracks)
    if len(sentences) <= _MOST_SHIPS_IN_A_LINE:
        text = " ".join(sentences)
        return Moved(text=text, rule=citations.NOTATION, why=(_NOTATION_KEY,), tracks=tracks)

    under_way = sum(1 for ship in tracks if not sea.ships[ship].at_anchor)
    text = f"The fleets move, with {counted(under_way, 'ship')} under way."
    return Moved(text=text, rule=citations.NOTATION, why=(*sentences, _NOTATION_KEY), tracks=tracks)


def _describe_move(ship: Ship, run: Run, sailed: list[Position]) -> str:
    if not run.moves:
        return f"{ship.name} {'lies at anchor' if ship.at_anchor else 'makes no way'}."
    if sailed[-1] != run.end:
        return f"{ship.name} plots {run.plot}, and is brought up short."
    if ship.at_anchor:
        return f"{ship.name} pivots {run.plot} on her springs."
    return f"{ship.name} sails {run.plot}."


def _apply_collisions(sea: Sea, collisions: list[Collision]) -> Iterator[Collided]:
    positions = {ship.id: ship.position for ship in sea.ships.values()}
    for collision in collisions:
        fouls = collision.fouls(positions)
        for first, second in fouls:
            foul(sea.ships[first], sea.ships[second])
        yield _collided_event(sea, collision, bool(fouls))


def _collided_event(sea: Sea, collision: Collision, fouled: bool) -> Collided:
    names = listed(sea.ships[ship].name for ship in collision.ships)
    keeper = sea.ships[collision.keeper].name
    claim = "wins the roll for" if collision.contest else "has the right to"
    return Collided(
        text=f"{names} collide, and {'foul their rigging' if fouled else 'stay clear of a foul'}.",
        rule=citations.COLLISION,
        why=(
            f"{keeper} {claim} hex {collision.spot.label}, and they all stop.",
            f"They foul on a {Attempt.FOUL.needs}.",
        ),
        rolls=(*collision.contest, collision.fouling),
        ships=collision.ships,
        spot=collision.spot,
        fouled=fouled,
    )


def _apply_drift(state: State, dice: Dice) -> Iterator[Event]:
    sea, before = state.sea, sight_of(state)
    drifting = drift(sea, dice)
    tracks = {ship: [sea.ships[ship].position, end] for ship, end in drifting.ends.items()}
    for ship, end in drifting.ends.items():
        sea.ships[ship].position, sea.ships[ship].wake = end, []
    make_event = partial(_drifted_event, sea, tracks)
    yield from _report_movement(state, before, drifting.collisions, make_event)


def _drifted_event(
    sea: Sea, drifts: Mapping[str, list[Position]], seen: Set[str]
) -> Drifted | None:
    tracks = {ship: track for ship, track in drifts.items() if ship in seen}
    if not tracks:
        return None

    names = listed(sorted(sea.ships[ship].name for ship in tracks))
    verb = "drifts" if len(tracks) == 1 else "drift"
    text = f"{names} {verb} a hex to the {COMPASS[sea.wind.toward]}."
    return Drifted(text=text, rule=citations.DRIFT, tracks=tracks)
