"""What one audience knows of a fight, built up from nothing."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core import contract
from rules.core.audience import GM, TABLE_POST, Audience
from rules.core.hexes import Region
from rules.core.visibility.sight import LastSeen
from rules.scalawag.gunnery.out_of_shot import out_of_shot_message
from rules.scalawag.gunnery.targets import ARCS, Battery, Gunner, bands_of
from rules.scalawag.model.design import STOCK, Pick, StockShip
from rules.scalawag.model.enums import Area, Mode, Mount, ShipClass
from rules.scalawag.model.options import Options
from rules.scalawag.model.orders import MOST_BROUGHT, RemainingShots
from rules.scalawag.model.sea import Board
from rules.scalawag.model.ship import Pose, Ship, Sighting
from rules.scalawag.model.state import Captain, Phase, Score, State, Station
from rules.scalawag.model.tables import HULLS
from rules.scalawag.movement.reach import Patch, reach_of
from rules.scalawag.movement.steps import STEPS, Waters, mode_restriction, step_restriction


class ModeChoice(Struct, omit_defaults=True):
    """What a ship could do in one mode."""

    points: int
    steps: str
    """The letters of the steps that she may take."""
    reach: list[Patch]
    barred: str = ""
    """Why she cannot use the mode, if she cannot."""


class FleetChoices(Struct):
    """What the page needs to let a captain choose a fleet."""

    limits: dict[str, int]
    """The tonnage limit of each side."""
    most: int
    """The most ships that a captain may bring."""
    classes: dict[int, ShipClass]
    """The class of each tonnage."""
    stock: dict[str, StockShip]
    brought: dict[str, tuple[Pick, ...]]
    """The fleets chosen so far, by post, as far as this audience may know."""


class View(contract.View, kw_only=True):
    """What one audience knows of a fight."""

    phase: Phase
    options: Options
    board: Board
    stations: dict[str, Station]
    captains: dict[str, Captain]
    order: list[str]
    scores: dict[str, Score]

    ships: dict[str, Sighting]
    """Every ship that is in sight."""
    sunk: list[str]
    sinking: list[str]
    """The ships that will sink as this round ends, and may fire until then."""
    silenced: dict[str, list[Mount]]
    """By ship, the mounts that damage keeps from firing."""
    classes: dict[str, ShipClass]
    sheets: dict[str, Ship]
    """The ships whose secrets this audience knows, including any that are still to come."""
    health: dict[str, dict[Area, int]]
    """The health of each area when undamaged, for each ship in `sheets`."""
    arcs: dict[Mount, Region]
    bands: dict[str, dict[Mount, list[int]]]

    muster: FleetChoices | None = None
    choices: dict[str, dict[Mode, ModeChoice]]
    """What each ship that this audience could move now could do in each mode."""
    batteries: dict[str, list[Battery]]
    """The batteries of each ship that this audience could fire now."""
    out_of_shot: dict[str, str]
    """For those of them that have no shot for want of ammunition, the cause and any remedy."""
    rest: RemainingShots | None = None
    """How their captain has laid them, once some have fired."""

    fog: int
    last_seen: dict[str, LastSeen[Pose]]
    unseen_by: dict[str, list[str]]
    """By ship, the sides that cannot see her, for those who see everything."""

    def waters_for(self, ship: Sighting) -> Waters:
        """Return the terrain and the ships in sight that a ship's move is judged against."""
        return _waters(ship, self.board, list(self.ships.values()))


def _waters(ship: Sighting, board: Board, seen: list[Sighting]) -> Waters:
    """Return the terrain, with those of the ships seen that are in a ship's way."""
    others = {each.hex: each.name for each in seen if each.is_afloat and each.id != ship.id}
    return Waters(board.terrain, others)


def view(state: State, audience: Audience, with_offers: bool = True) -> View:
    """Return what an audience knows of a fight.

    Without `with_offers` it leaves out the moves and shots on offer, which are slow to work out and
    are not needed to judge a command.
    """
    name = GM if audience.sees_all else audience.name
    seen = {ship.id: ship for ship in state.sightings(name)}
    sheets = _known_sheets(state, audience, seen)
    fleet = state.fleet_of(state.acting or "") if with_offers else []
    ours = [ship for ship in fleet if audience.commands(ship.side)]
    to_move = [ship for ship in ours if state.phase is Phase.MOVEMENT and not ship.moved]
    to_fire = ours if state.phase is Phase.COMBAT else []
    return View(
        turn=state.round,
        step=_step_name(state, name),
        awaited=_awaited_posts(state, audience),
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
        muster=None if state.is_under_way else _fleet_choices(state, audience),
        choices={ship.id: _mode_choices(ship, state) for ship in to_move},
        batteries={ship.id: _batteries(ship, state) for ship in to_fire},
        out_of_shot={ship.id: why for ship in to_fire if (why := _out_of_shot(ship, state))},
        rest=state.rest.get(ours[0].post) if ours else None,
        fog=state.fog,
        last_seen=state.last_seen.get(name, {}),
        unseen_by=state.unseen_by(state.playing) if audience.sees_all else {},
        out_of_play=_out_of_play(state, audience),
    )


def _known_sheets(state: State, audience: Audience, seen: dict[str, Sighting]) -> dict[str, Ship]:
    """Return the ships whose secrets an audience knows: its own, or more with open sheets."""
    sheets = {}
    for key, ship in state.ships.items():
        if audience.sees_all or (audience.knows(ship.side) and not state.is_withheld(ship)):
            sheets[key] = ship
        elif state.options.open_sheets and key in seen:
            # An open sheet shows nothing of how she was hidden, or of a move that was not seen.
            moved = ship.moved and not state.missed_move(audience.name, ship)
            start, mode = seen[key].start, seen[key].mode
            sheets[key] = replace(ship, start=start, mode=mode, moved=moved, sighted_within=0)
    return sheets


def _step_name(state: State, audience: str) -> str:
    """Return the name of the step that an audience is at, such as `movement-2`."""
    if state.result:
        return "over"
    number = state.steps.get(audience, 0) + 1
    return f"{state.phase}-{number}" if state.is_under_way else state.phase


def _awaited_posts(state: State, audience: Audience) -> list[str]:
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
    """Return why each captain has no ship to command, as far as an audience may know."""
    return {
        post: _no_ship_message([ship for ship in state.ships.values() if ship.post == post])
        for post, captain in state.captains.items()
        if state.is_under_way and audience.knows(captain.side) and not state.fleet_of(post)
    }


def _no_ship_message(ships: list[Ship]) -> str:
    """Return what to tell a captain none of whose ships is both present and afloat."""
    if coming := [ship for ship in ships if ship.arrives]:
        first = min(coming, key=lambda ship: ship.arrives)
        return f"You have no ship in the fight until {first.name} arrives."
    return "Your last ship has sunk." if ships else "You have no ship in the fight."


def _fleet_choices(state: State, audience: Audience) -> FleetChoices:
    """Return the limits and stock ships, with the fleets that an audience may know of."""
    return FleetChoices(
        limits={side: station.limit(state.options) for side, station in state.stations.items()},
        most=MOST_BROUGHT,
        classes={tons: hull.ship_class for tons, hull in HULLS.items()},
        stock=STOCK,
        brought={p: fleet for p, fleet in state.brought.items() if audience.knows(state.posts[p])},
    )


def _mode_choices(ship: Ship, state: State) -> dict[Mode, ModeChoice]:
    """Return what a ship could do in each mode, among the ships that her side sees."""
    waters = _waters(ship, state.board, state.sightings(ship.side))
    return {
        mode: ModeChoice(
            points=points,
            steps="".join(step for step in STEPS[mode] if not step_restriction(ship, mode, step)),
            reach=reach_of(ship, mode, waters).patches(),
            barred=restriction.reason if (restriction := mode_restriction(ship, mode)) else "",
        )
        for mode, points in ship.hull.speeds.items()
    }


def _batteries(ship: Ship, state: State) -> list[Battery]:
    """Return a ship's batteries, with their shots at the ships that her side sees."""
    return Gunner(ship, state.board, state.options).batteries(state.sightings(ship.side))


def _out_of_shot(ship: Ship, state: State) -> str:
    """Return the cause and any remedy if a ship has no shot for lack of ammunition, or ""."""
    seen, gunner = state.sightings(ship.side), Gunner(ship, state.board, state.options)
    can_move = not ship.is_sinking and state.round < state.options.round_limit
    return out_of_shot_message(gunner, seen, _waters(ship, state.board, seen), can_move)
