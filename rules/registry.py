"""The only place that names the games, and the scenarios that ship with them."""

from functools import cache

import msgspec
from msgspec import Struct

from rules.core.contract import AnyGame
from rules.core.refusals import Malformed
from rules.core.scenario import Scenario
from rules.scalawag.game import SCALAWAG
from rules.skirmish.game import SKIRMISH
from rules.voyage.game import VOYAGE
from rules.wsim.game import WSIM

_GAMES: tuple[AnyGame, ...] = WSIM, VOYAGE, SKIRMISH, SCALAWAG
GAMES = {game.id: game for game in _GAMES}
SHIPYARDS = {game.id: game.shipyard for game in _GAMES if game.shipyard}
FIRST_SHIPYARD = next(iter(SHIPYARDS))
"""The game of the shipyard's page, and of a design that names none."""


class _Header(Struct):
    ruleset: str


def read_scenario(data: bytes) -> Scenario:
    """A scenario of any game, from its JSON."""
    try:
        ruleset = msgspec.json.decode(data, type=_Header).ruleset
        if ruleset not in GAMES:
            raise Malformed(f"There is no rule set called {ruleset[:80]!r}.")
        scenario: Scenario = msgspec.json.decode(data, type=GAMES[ruleset].scenario_type)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Malformed(f"That is not a valid scenario: {error}.") from error
    return scenario


@cache
def scenarios() -> dict[str, Scenario]:
    """The shipped scenarios by id."""
    files = (file for game in GAMES.values() for file in game.scenario_folder.glob("*.json"))
    shipped = (read_scenario(file.read_bytes()) for file in sorted(files))
    return {scenario.id: scenario for scenario in shipped}


def scenario(scenario_id: str) -> Scenario:
    if scenario_id not in scenarios():
        raise Malformed(f"There is no scenario called {scenario_id[:80]!r}.")
    return scenarios()[scenario_id]
