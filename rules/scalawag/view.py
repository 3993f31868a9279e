"""What one audience knows of a fight, built up from nothing."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core import contract
from rules.core.audience import GM, TABLE_POST, Audience
from rules.core.hexes import Region
from rules.scalawag.aiming import Battery, Gunner
from rules.scalawag.board import Board
from rules.scalawag.fields import ARCS, bands_of
from rules.scalawag.fleets import Station
from rules.scalawag.movement import STEPS, Waters, mode_restriction, step_restriction
from rules.scalawag.options import Options
from rules.scalawag.orders import MOST_BROUGHT, Rest
from rules.scalawag.reach import Patch, reach_of
from rules.scalawag.ship import Ship, Sighting
from rules.scalawag.state import Captain, Mark, Phase, Score, State
from rules.scalawag.stock import STOCK, Pick, StockShip
from rules.scalawag.supply import out_of_shot
from rules.scalawag.tables import HULLS
from rules.scalawag.terms import Area, Mode, Mount, ShipClass


class Choice(Struct, omit_defaults=True):
    """What a ship could do in one mode."""

    points: int
    steps: str
    """The kinds that she may take."""
    reach: list[Patch]
    barred: str = ""


class Fitting(Struct):
    """What the choosing of fleets is drawn from."""

    limits: dict[str, int]
    """By side."""
    most: int
    """Ships to a captain."""
    classes: dict[int, ShipClass]
    """By tonnage."""
    stock: dict[str, StockShip]
    brought: dict[str, tuple[Pick, ...]]
    """By captain, for those who may know."""


class View(contract.View, kw_only=True):
    phase: Phase
    options: Options
    board: Board
    stations: dict[str, Station]
    captains: dict[str, Captain]
    order: list[str]
    scores: dict[str, Score]

    ships: dict[str, Sighting]
    """All that are in sight."""
    sunk: list[str]
    sinking: list[str]
    """Those that will sink as this round ends, and may fire until then."""
    silenced: dict[str, list[Mount]]
    """By ship, the mounts that damage keeps from firing."""
    classes: dict[str, ShipClass]
    sheets: dict[str, Ship]
    """Those whose secrets are known, with any that are still to come."""
    health: dict[str, dict[Area, int]]
    """When whole, for each of the sheets."""
    arcs: dict[Mount, Region]
    bands: dict[str, dict[Mount, list[int]]]

    muster: Fitting | None = None
    choices: dict[str, dict[Mode, Choice]]
    """For the ships that this audience could move now."""
    batteries: dict[str, list[Battery]]
    """For the ships that this audience could fire now."""
    out_of_shot: dict[str, str]
    """For those of them that have no shot for want of ammunition, the cause and any remedy."""
    rest: Rest | None = None
    """How their captain has laid them, once some have fired."""

    fog: int
    last_seen: dict[str, Mark]
    unseen_by: dict[str, list[str]]
    """By ship, the sides that cannot see her, for those who see everything."""

    def waters_for(self, ship: Sighting) -> Waters:
        return _waters(ship, self.board, list(self.ships.values()))


def _waters(ship: Sighting, board: Board, seen: list[Sighting]) -> Waters:
    others = {each.hex: each.name for each in seen if each.is_afloat and each.id != ship.id}
    return Waters(board.terrain, others)


def view(state: State, audience: Audience, with_offers: bool = True) -> View:
    name = GM if audience.sees_all else audience.name
    seen = {ship.id: ship for ship in state.sightings(name)}
    sheets = _sheets(state, audience, seen)
    fleet = state.fleet_of(state.acting or "") if with_offers else []
    ours = [ship for ship in fleet if audience.commands(ship.side)]
    return View(
        turn=state.round,
        step=_step(state, name),
        awaited=_awaited(state, audience),
        result=state.result,
        phase=state.phase,
        options=state.options,
        board=state.board,
        stations={side: each for side, each in state.stations.items() if side in state.captains},
        captains=state.captains,
        order=state.order,
        scores=state.scores,
        ships=seen,
        sunk=[key for key, ship in seen.items() if not ship.is_afloat],
        sinking=[key for key, ship in seen.items() if ship.is_sinking],
        silenced={
            key: mounts
            for key, ship in (seen | sheets).items()
            if (mounts := [mount for mount in Mount if ship.is_silenced(mount, state.options)])
        },
        classes={key: ship.hull.ship_class for key, ship in (seen | sheets).items()},
        sheets=sheets,
        health={key: {a: ship.design.health(a) for a in Area} for key, ship in sheets.items()},
        arcs=ARCS,
        bands={key: bands_of(ship, state.options) for key, ship in sheets.items()},
        muster=None if state.is_under_way else _muster(state, audience),
        choices={
            s.id: _choices(s, state) for s in ours if state.phase is Phase.MOVEMENT and not s.moved
        },
        batteries={s.id: _batteries(s, state) for s in ours if state.phase is Phase.COMBAT},
        out_of_shot={
            s.id: why for s in ours if state.phase is Phase.COMBAT and (why := _want(s, state))
        },
        rest=state.rest.get(ours[0].post) if ours else None,
        fog=state.fog,
        last_seen=state.last_seen.get(name, {}),
        unseen_by=state.unseen_by(state.playing) if audience.sees_all else {},
        out_of_play=_out_of_play(state, audience),
    )


def _sheets(state: State, audience: Audience, seen: dict[str, Sighting]) -> dict[str, Ship]:
    sheets = {}
    for key, ship in state.ships.items():
        if audience.sees_all or (audience.knows(ship.side) and not state.is_withheld(ship)):
            sheets[key] = ship
        elif state.options.open_sheets and key in seen:
            # An open sheet tells nothing of how she was hidden, or of a move that was not seen.
            moved = ship.moved and not state.missed_move(audience.name, ship)
            start, mode = seen[key].start, seen[key].mode
            sheets[key] = replace(ship, start=start, mode=mode, moved=moved, sighted_within=0)
    return sheets


def _step(state: State, audience: str) -> str:
    if state.result:
        return "over"
    return (
        f"{state.phase}-{state.steps.get(audience, 0) + 1}" if state.is_under_way else state.phase
    )


def _awaited(state: State, audience: Audience) -> list[str]:
    """Return the posts that have yet to answer.

    The table passes the turn of a captain who has no ship present. Other sides are shown that
    captain as awaited, just as they would be if the ships were hidden.
    """
    if state.phase is Phase.FLEETS and not state.result:
        return [post for post in state.captains if post not in state.brought]
    post = state.acting or ""
    captain = state.captains.get(post)
    if captain and audience.knows(captain.side) and not state.fleet_of(post):
        return [TABLE_POST]
    return state.queue[:1]


def _out_of_play(state: State, audience: Audience) -> dict[str, str]:
    return {
        post: _why_shipless([ship for ship in state.ships.values() if ship.post == post])
        for post, captain in state.captains.items()
        if state.is_under_way and audience.knows(captain.side) and not state.fleet_of(post)
    }


def _why_shipless(ships: list[Ship]) -> str:
    """Return what to tell a captain none of whose ships is both present and afloat."""
    if coming := [ship for ship in ships if ship.arrives]:
        first = min(coming, key=lambda ship: ship.arrives)
        return f"You have no ship in the fight until {first.name} arrives."
    return "Your last ship has sunk." if ships else "You have no ship in the fight."


def _muster(state: State, audience: Audience) -> Fitting:
    return Fitting(
        limits={side: station.limit(state.options) for side, station in state.stations.items()},
        most=MOST_BROUGHT,
        classes={tons: hull.ship_class for tons, hull in HULLS.items()},
        stock=STOCK,
        brought={
            post: fleet
            for post, fleet in state.brought.items()
            if audience.knows(state.posts[post])
        },
    )


def _choices(ship: Ship, state: State) -> dict[Mode, Choice]:
    waters = _waters(ship, state.board, state.sightings(ship.side))
    return {
        mode: Choice(
            points=points,
            steps="".join(step for step in STEPS[mode] if not step_restriction(ship, mode, step)),
            reach=reach_of(ship, mode, waters).patches(),
            barred=bar.reason if (bar := mode_restriction(ship, mode)) else "",
        )
        for mode, points in ship.hull.speeds.items()
    }


def _batteries(ship: Ship, state: State) -> list[Battery]:
    return Gunner(ship, state.board, state.options).batteries(state.sightings(ship.side))


def _want(ship: Ship, state: State) -> str:
    seen, gunner = state.sightings(ship.side), Gunner(ship, state.board, state.options)
    can_move = not ship.is_sinking and state.round < state.options.round_limit
    return out_of_shot(gunner, seen, _waters(ship, state.board, seen), can_move)
