"""The format of a scenario file."""

from rules.core import scenario
from rules.regatta.model.state import Options


class Scenario(scenario.Scenario, frozen=True, kw_only=True):
    """A race as its file describes it. Each side has one boat."""

    options: Options = Options()


def posts(race: Scenario) -> list[scenario.Post]:
    """Return one post for each side, with the side's own id and name."""
    return [scenario.Post(side.id, side.name, side.id, side.name) for side in race.sides]
