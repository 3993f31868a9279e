"""The shipped scenarios, as the API, the command line and the home page list them."""

from msgspec import Struct

from rules import registry
from rules.core.simulation.tally import Tally


class ListedScenario(Struct):
    """One shipped scenario, with the ids of its sides."""

    id: str
    ruleset: str
    title: str
    sides: list[str]


class Listing(Struct):
    """The list of shipped scenarios, as `GET /api/scenarios` gives it."""

    scenarios: list[ListedScenario]


class MeasuredBalance(Struct):
    """The results of a scenario between skilled captains."""

    tally: Tally
    turn_word: str


def measured_balances() -> dict[str, MeasuredBalance]:
    """Return the measured balance of each shipped scenario that has one, by its id."""
    return {
        key: MeasuredBalance(
            balance.tally, registry.GAMES[registry.scenario(key).ruleset].turn_word
        )
        for key, balance in registry.balances().items()
    }


def list_scenarios() -> Listing:
    """Return the id, game, title and sides of every shipped scenario."""
    shipped = registry.scenarios().values()
    return Listing(
        [ListedScenario(each.id, each.ruleset, each.title, each.side_ids) for each in shipped]
    )
