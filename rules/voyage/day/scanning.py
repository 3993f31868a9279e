"""What one pair of eyes makes out of the land and the water round it."""

from dataclasses import dataclass
from itertools import filterfalse

from rules.voyage import rulebook
from rules.voyage.day.today import Today
from rules.voyage.islands import Island
from rules.voyage.ship import Ship
from rules.voyage.sight import SPOTTING_DIE, Sight, Spotting, height_ashore, sight
from rules.voyage.squares import Square, distance, neighbours, plus, within
from rules.voyage.tables import DAY_SIGHT
from rules.voyage.terms import LANDS, SOUNDINGS, Height, Terrain, Thing
from rules.voyage.tiles import letter_at

Prospect = dict[Square, Terrain]
"""What is in sight, by its true square."""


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


def viewers_of(today: Today, ship: Ship, night: bool) -> list[Viewer]:
    square, dark = today.hull(ship).square, night or ship.in_the_dark
    viewers = [Viewer(ship, square, ship.height, ship.scores.lookout, dark)]
    if ship.party:
        stands = plus(square, ship.party.trail[-1])
        height = height_ashore(today.state.sea.at(stands))
        viewers.append(Viewer(ship, stands, height, ship.scores.captain, dark, ashore=True))
    return viewers


def spots(today: Today, viewer: Viewer, thing: str) -> bool:
    """One check for each of her own steps, labelled with no square: nothing unseen shifts it."""
    state, run = today.state, viewer.ship.run
    eyes = "party" if viewer.ashore else "lookout"
    occasion = f"{eyes}/{thing}/{state.phase}/{run.made if run else 0}"
    checks = state.spotted.setdefault(viewer.ship.id, {})
    if occasion not in checks:
        roll = today.dice.roll("spotting", viewer.ship.id, occasion, sides=SPOTTING_DIE)
        check = Spotting(roll, viewer.skill, state.options.spotting)
        checks[occasion] = check.passed
        verb = "spots" if check.passed else "fails to spot"
        today.confide(f"{viewer.name} {verb} {thing}.", rulebook.SPOTTING, str(check), (roll,))
    return checks[occasion]


def scan(today: Today, viewer: Viewer) -> Prospect:
    land = _land_in_sight(today, viewer)
    return _water_in_sight(today, viewer, land) | land


def marks_in(today: Today, prospect: Prospect) -> list[str]:
    """The ports and landmarks among what is seen."""
    marks = today.survey.marks
    return [marks[square] for square in prospect if square in marks]


def _land_in_sight(today: Today, viewer: Viewer) -> Prospect:
    """Whoever is in a square of land is close enough to see it."""
    sea, survey = today.state.sea, today.survey
    reach = DAY_SIGHT[viewer.height][Thing.LARGE_ISLAND]
    underfoot = survey.islands.get(viewer.square) if viewer.ashore else None

    seen = [viewer.square] if survey.is_land(viewer.square) else []
    dim: dict[Island, list[Square]] = {}
    for square in filter(survey.islands.__contains__, within(viewer.square, reach)):
        island, mark = survey.islands[square], survey.marks.get(square)
        if square == viewer.square or not (square in survey.coast or mark or island is underfoot):
            continue
        lit = bool(mark and sea.places[mark].lit)
        far = distance(square, viewer.square)
        result = sight(viewer.height, island.size, far, viewer.dark, lit)
        if result is Sight.SEEN:
            seen.append(square)
        elif result is Sight.CHECK:
            dim.setdefault(island, []).append(square)

    for squares in dim.values():
        if _is_charted(today, viewer.ship, squares) or spots(today, viewer, "land in the dark"):
            seen += squares
    return {square: sea.at(square) for square in seen}


def _is_charted(today: Today, ship: Ship, squares: list[Square]) -> bool:
    chart, offset = today.account(ship).chart, today.state.offset(ship)
    return all(letter_at(chart, plus(square, offset)) in LANDS for square in squares)


def _water_in_sight(today: Today, viewer: Viewer, land: Prospect) -> Prospect:
    """Only as far as any island would show. Shallows must not betray a coast that is unseen."""
    sea, islands = today.state.sea, today.survey.islands
    reach = 0 if viewer.dark else DAY_SIGHT[viewer.height][Thing.SMALL_ISLAND]
    water = dict.fromkeys(
        filterfalse(islands.__contains__, within(viewer.square, reach)), Terrain.SEA
    )
    for square in water if land else [viewer.square]:
        terrain = sea.at(square)
        is_near = terrain in SOUNDINGS and (
            square == viewer.square or land.keys() & neighbours(square)
        )
        if is_near:
            water[square] = terrain
    return water
