"""How far things can be seen, and what one viewer makes out of the land and water."""

from dataclasses import dataclass
from enum import StrEnum

from rules.voyage.model import citations
from rules.voyage.model.enums import LANDS, SOUNDINGS, Height, Sightable, Terrain
from rules.voyage.model.islands import Island
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Square, distance, neighbours, plus, within
from rules.voyage.model.tables import DAY_SIGHT, NIGHT_SIGHT
from rules.voyage.model.tiles import letter_at
from rules.voyage.visibility.context import CommandContext

SPOTTING_DIE = 20
VisibleTerrain = dict[Square, Terrain]
"""What is in sight, by its true square."""


class Sight(StrEnum):
    """Whether a thing is seen outright, seen only with a spotting check, or not seen."""

    SEEN = "seen"
    CHECK = "check"
    UNSEEN = "unseen"


def sight(
    height: Height, thing: Sightable, distance: int, night: bool = False, lit: bool = False
) -> Sight:
    """Return whether a thing at some distance is seen, needs a check, or is out of sight.

    A hazard is as hard to see by day as by night, and shows no light.
    """
    if thing is not Sightable.HAZARD and (lit or not night):
        return Sight.SEEN if distance <= DAY_SIGHT[height][thing] else Sight.UNSEEN

    ranges = NIGHT_SIGHT[thing]
    if distance <= ranges.seen:
        return Sight.SEEN
    return Sight.CHECK if distance <= ranges.check else Sight.UNSEEN


def _height_ashore(terrain: Terrain) -> Height:
    """Return the height from which a party sees, by the land that it stands on."""
    heights = {Terrain.BEACH: Height.SEA_LEVEL, Terrain.HILL: Height.HIGH}
    return heights.get(terrain, Height.ELEVATED)


@dataclass(frozen=True)
class Viewer:
    """A ship's lookout, or her party ashore."""

    ship: Ship
    square: Square
    height: Height
    skill: int
    dark: bool
    ashore: bool = False

    @property
    def name(self) -> str:
        return f"{self.ship.name}'s party" if self.ashore else self.ship.name


def viewers_of(context: CommandContext, ship: Ship, night: bool) -> list[Viewer]:
    """Return a ship's lookout, and then her party if it is ashore."""
    square, dark = context.hull(ship).square, night or ship.in_the_dark
    viewers = [Viewer(ship, square, ship.height, ship.scores.lookout, dark)]
    if ship.party:
        stands = plus(square, ship.party.trail[-1])
        height = _height_ashore(context.state.sea.at(stands))
        viewers.append(Viewer(ship, stands, height, ship.scores.captain, dark, ashore=True))
    return viewers


def spots(context: CommandContext, viewer: Viewer, thing: str) -> bool:
    """Return whether a viewer passes the spotting check for a thing.

    There is one check for each of the ship's own steps. Its label names no square, so nothing
    unseen shifts the roll.
    """
    state, run = context.state, viewer.ship.run
    spotter = "party" if viewer.ashore else "lookout"
    occasion = f"{spotter}/{thing}/{state.phase}/{run.made if run else 0}"
    checks = state.spotted.setdefault(viewer.ship.id, {})
    if occasion not in checks:
        roll = context.dice.roll("spotting", viewer.ship.id, occasion, sides=SPOTTING_DIE)
        total, difficulty = roll.face + viewer.skill, state.options.spotting
        checks[occasion] = total >= difficulty
        verb = "spots" if checks[occasion] else "fails to spot"
        why = f"d20 ({roll.face}) {viewer.skill:+} = {total}, against {difficulty}."
        context.emit_secret(f"{viewer.name} {verb} {thing}.", citations.SPOTTING, why, (roll,))
    return checks[occasion]


def scan(context: CommandContext, viewer: Viewer) -> VisibleTerrain:
    """Return the land and water that a viewer can see, making any checks that it needs."""
    land = _land_in_sight(context, viewer)
    return _water_in_sight(context, viewer, land) | land


def marks_in(context: CommandContext, visible: VisibleTerrain) -> list[str]:
    """Return the ids of the ports and landmarks among what is seen."""
    marks = context.land.marks
    return [marks[square] for square in visible if square in marks]


def _land_in_sight(context: CommandContext, viewer: Viewer) -> VisibleTerrain:
    """Return the land that a viewer can see, which includes any in the viewer's own square."""
    sea, land = context.state.sea, context.land
    reach = DAY_SIGHT[viewer.height][Sightable.LARGE_ISLAND]
    underfoot = land.islands.get(viewer.square) if viewer.ashore else None

    seen = [viewer.square] if land.is_land(viewer.square) else []
    dim: dict[Island, list[Square]] = {}
    for square in filter(land.islands.__contains__, within(viewer.square, reach)):
        island, mark = land.islands[square], land.marks.get(square)
        if square == viewer.square or not (square in land.coast or mark or island is underfoot):
            continue
        lit = bool(mark and sea.places[mark].lit)
        far = distance(square, viewer.square)
        result = sight(viewer.height, island.size, far, viewer.dark, lit)
        if result is Sight.SEEN:
            seen.append(square)
        elif result is Sight.CHECK:
            dim.setdefault(island, []).append(square)

    for squares in dim.values():
        if _is_charted(context, viewer.ship, squares) or spots(context, viewer, "land in the dark"):
            seen += squares
    return {square: sea.at(square) for square in seen}


def _is_charted(context: CommandContext, ship: Ship, squares: list[Square]) -> bool:
    """Return whether a ship's chart shows land where she would chart all these true squares."""
    chart, offset = context.knowledge(ship).chart, context.state.offset(ship)
    return all(letter_at(chart, plus(square, offset)) in LANDS for square in squares)


def _water_in_sight(
    context: CommandContext, viewer: Viewer, land: VisibleTerrain
) -> VisibleTerrain:
    """Return the water that a viewer can see, which is only as far as any island would show.

    Shallows and bays show only underfoot or beside land that is in sight, so that they do not
    betray a coast that is unseen.
    """
    sea, islands = context.state.sea, context.land.islands
    reach = 0 if viewer.dark else DAY_SIGHT[viewer.height][Sightable.SMALL_ISLAND]
    water = {at: Terrain.SEA for at in within(viewer.square, reach) if at not in islands}
    for square in water if land else [viewer.square]:
        terrain = sea.at(square)
        if terrain in SOUNDINGS and (square == viewer.square or land.keys() & neighbours(square)):
            water[square] = terrain
    return water
