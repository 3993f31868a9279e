"""A skirmish as a campaign's battle: laying out an encounter, and proposing its outcome."""

from collections.abc import Iterator

import msgspec

from rules.core import campaign
from rules.core.campaign import Battle, Breeze, Encounter, Fate, Outcome
from rules.skirmish.model.compass import HALF_CIRCLE, HEADINGS, POINTS, Pose, apart
from rules.skirmish.model.design import Design
from rules.skirmish.model.enums import Harm, Standing, Strength
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Sighting
from rules.skirmish.model.state import State
from rules.skirmish.model.tables import DATA
from rules.skirmish.model.wind import Wind
from rules.skirmish.play.setup import begin
from rules.skirmish.play.view import View
from rules.skirmish.report import share_left
from rules.skirmish.scenario import USUAL_PARTY, Berth, Scenario

STRENGTHS = {
    Breeze.STILL: Strength.LIGHT,
    Breeze.FAVOURABLE: Strength.MODERATE,
    Breeze.STORMY: Strength.GALE,
}
RANKS = {"pilot": 1, "bosun": 2, "gunner": 3}
"""The officer who plays each of the party: a voyage's navigator, helmsman and lookout."""

_WEST = 12
_FROM_THE_MIDDLE, _BETWEEN_SHIPS = 250, 40
_CLEAR_OF_THE_WIND = 4


def scenario(encounter: Encounter[Design]) -> Scenario:
    """Return the scenario in which an encounter is fought."""
    wind = Wind(encounter.wind_from, STRENGTHS[encounter.weather])
    return Scenario(
        format=1,
        ruleset="skirmish",
        id="skirmish/battle",
        title=encounter.title,
        dateline=encounter.dateline,
        briefing=encounter.briefing,
        sides=encounter.sides,
        wind=wind,
        ships=tuple(_berths(encounter, wind)),
        options=Options(quick_reload=True, own_ships=False),
    )


def _berths(encounter: Encounter[Design], wind: Wind) -> Iterator[Berth]:
    """Yield the ships' berths. The sides come in from all round, each in line ahead."""
    longest = max(ship.sheet.length for ship in encounter.ships)
    nearest = max(_FROM_THE_MIDDLE, 2 * longest)
    for place, side in enumerate(encounter.sides):
        outward = Pose(0, 0, _WEST).turned(place * HEADINGS // len(encounter.sides))
        heading = _nearest_free_heading(outward.turned(HALF_CIRCLE).heading, wind)
        for number, ship in enumerate(encounter.fleet(side)):
            x, y = outward.ahead(nearest + number * (longest + _BETWEEN_SHIPS)).place
            yield Berth(
                id=ship.id,
                name=ship.name,
                side=side.id,
                design=ship.sheet,
                place=(round(x), round(y)),
                heading=heading,
            )


def _nearest_free_heading(wanted: int, wind: Wind) -> int:
    """Return the heading nearest to the one wanted that is well clear of the wind.

    This keeps any ship from beginning in irons.
    """
    free = (heading for heading in range(HEADINGS) if wind.off(heading) >= _CLEAR_OF_THE_WIND)
    return min(free, key=lambda heading: apart(heading, wanted))


def holders(encounter: Encounter[Design]) -> dict[str, int]:
    """Return which of the voyage's officers holds each post."""
    captains = {ship.id: ship.officer(0) for ship in encounter.ships}
    return captains | {
        f"{ship.id}/{member.id}": ship.officer(RANKS[member.id])
        for ship in encounter.ships
        for member in USUAL_PARTY
    }


def outcome(view: View) -> Outcome:
    """Return the fate that the skirmish proposes for each ship."""
    winner = view.result.winner if view.result else None
    return {key: _fate(ship, winner) for key, ship in view.ships.items()}


def _fate(ship: Sighting, winner: str | None) -> Fate:
    if ship.standing is Standing.SUNK:
        return Fate.SUNK
    if ship.standing is Standing.STRUCK:
        return campaign.fate_of_the_beaten(ship.side, winner)
    return campaign.fate_by_damage(share_left(ship), Harm.DEAD in ship.damage.rigging)


BATTLE = Battle[State, View, Design](
    sheet_type=Design,
    sheets=msgspec.json.decode((DATA / "crafts.json").read_bytes(), type=dict[str, Design]),
    winds=POINTS,
    most_sides=8,
    scenario=scenario,
    holders=holders,
    begin=lambda lobby, encounter, dice: begin(lobby, dice),
    outcome=outcome,
)
