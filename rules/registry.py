"""The only place that names the games, and the scenarios that ship with them."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from rules.core.contract import AnyGame
from rules.core.events import Event
from rules.core.prose import listed
from rules.core.refusals import Malformed
from rules.core.scenario import Scenario
from rules.core.simulation.balance import Balance, fingerprint, read_balances
from rules.core.structs import parse_file
from rules.scalawag.game import SCALAWAG
from rules.skirmish.game import SKIRMISH
from rules.voyage.game import VOYAGE
from rules.wsim import catalogue
from rules.wsim.game import WSIM

_GAMES: tuple[AnyGame, ...] = WSIM, VOYAGE, SKIRMISH, SCALAWAG
GAMES = {game.id: game for game in _GAMES}
SHIPYARDS = {game.id: game.shipyard for game in _GAMES if game.shipyard}
FIRST_SHIPYARD = next(iter(SHIPYARDS))
"""The game of the shipyard's page, and of a design that names none."""

FleetList = catalogue.FleetList
read_fleet_list = catalogue.read_fleet_list
is_fleet_list = catalogue.is_fleet_list
describe_fleet_list = catalogue.describe_fleet_list


class _Header(Struct):
    ruleset: str


def read_scenario(data: bytes) -> Scenario:
    """Read a scenario of any game from its JSON, or raise `Malformed`."""
    try:
        document = msgspec.json.decode(data)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Malformed(f"That is not a valid scenario: {error}.") from error

    ruleset = parse_file(document, _Header, "scenario").ruleset
    if ruleset not in GAMES:
        raise Malformed(f"There is no rule set called {ruleset[:80]!r}. They are {listed(GAMES)}.")
    scenario: Scenario = parse_file(document, GAMES[ruleset].scenario_type, "scenario")
    return scenario


@cache
def event_kinds() -> frozenset[str]:
    """Return the `kind` of every event that a game can emit."""
    classes = [Event]
    for each in classes:
        classes += [sub for sub in each.__subclasses__() if sub.__module__.startswith("rules.")]
    return frozenset(str(each.__struct_config__.tag) for each in classes)


@cache
def scenarios() -> dict[str, Scenario]:
    """Return the shipped scenarios by id."""
    files = (file for game in GAMES.values() for file in game.scenario_folder.glob("*.json"))
    shipped = (read_scenario(file.read_bytes()) for file in sorted(files))
    return {scenario.id: scenario for scenario in shipped}


def scenario(scenario_id: str) -> Scenario:
    """Return a shipped scenario, or raise `Malformed` if there is none with this id."""
    if scenario_id not in scenarios():
        raise Malformed(f"There is no scenario called {scenario_id[:80]!r}.")
    return scenarios()[scenario_id]


def scenario_file(scenario_id: str) -> Path:
    """Return the file of a shipped scenario, which is named for its id."""
    folder = GAMES[scenario(scenario_id).ruleset].scenario_folder
    return folder / f"{scenario_id.partition('/')[2]}.json"


@cache
def balances() -> dict[str, Balance]:
    """Return the measured results of each shipped scenario that has not changed since."""
    return {
        key: balance
        for game in GAMES.values()
        for key, balance in read_balances(game).items()
        if key in scenarios() and balance.fingerprint == fingerprint(scenario_file(key))
    }
