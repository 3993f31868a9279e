"""The shipped scenarios, as the API and the command line list them."""

from msgspec import Struct

from rules import registry


class Listed(Struct):
    id: str
    ruleset: str
    title: str
    sides: list[str]


class Listing(Struct):
    scenarios: list[Listed]


def listing() -> Listing:
    shipped = registry.scenarios().values()
    return Listing([Listed(each.id, each.ruleset, each.title, each.side_ids) for each in shipped])
