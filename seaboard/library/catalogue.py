"""The shipped scenarios, as the API, the command line and the home page list them."""

from msgspec import Struct

from rules import registry
from rules.core.simulation.tally import Tally


class ListedScenario(Struct):
    id: str
    ruleset: str
    title: str
    sides: list[str]


class Listing(Struct):
    scenarios: list[ListedScenario]


class MeasuredBalance(Struct):
    """How a scenario comes out between skilled captains."""

    tally: Tally
    turn_word: str


def measured_balances() -> dict[str, MeasuredBalance]:
    return {
        key: MeasuredBalance(
            balance.tally, registry.GAMES[registry.scenario(key).ruleset].turn_word
        )
        for key, balance in registry.balances().items()
    }


def list_scenarios() -> Listing:
    shipped = registry.scenarios().values()
    return Listing(
        [ListedScenario(each.id, each.ruleset, each.title, each.side_ids) for each in shipped]
    )
