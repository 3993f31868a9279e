"""What the home page offers: each game's scenarios, and what it takes to show one."""

from dataclasses import dataclass
from functools import cache

import msgspec

from rules import registry
from rules.core.audience import SPECTATORS
from rules.core.contract import AnyGame
from rules.core.scenario import Scenario
from seaboard.listing import measures
from seaboard.tables.room.opening import new_table
from seaboard.tables.room.view import Plain, view_of


@dataclass(frozen=True)
class Shelf:
    game: AnyGame
    lesson: Scenario | None
    scenarios: list[Scenario]
    """The others, smallest first."""

    @property
    def insets(self) -> list[str]:
        """The game's own template if it has one, or else the plain one."""
        return [f"home/games/{self.game.id}.html", "home/game.html"]


@cache
def shelves() -> list[Shelf]:
    return [_shelf(game) for game in registry.GAMES.values()]


def _shelf(game: AnyGame) -> Shelf:
    shipped = {key: each for key, each in registry.scenarios().items() if each.ruleset == game.id}
    lesson = shipped.pop(f"{game.id}/lesson", None)
    others = sorted(shipped.values(), key=lambda each: (len(game.posts(each)), each.title))
    return Shelf(game, lesson, others)


@cache
def offers() -> dict[str, Plain]:
    """By id, all that the form for a new table says of a shipped scenario."""
    measured = msgspec.to_builtins(measures())
    return {
        each.id: offer_of(shipped_preview(each.id)) | {"measure": measured.get(each.id)}
        for shelf in shelves()
        for each in shelf.scenarios
    }


def offer_of(preview: Plain) -> Plain:
    sides = [{key: side[key] for key in ("id", "name", "ships")} for side in preview["sides"]]
    can_edit = bool(registry.GAMES[preview["ruleset"]].editor)
    return {"scenario": preview["scenario"], "sides": sides, "can_edit": can_edit}


@cache
def shipped_preview(scenario_id: str) -> Plain:
    return preview_of(registry.scenario(scenario_id))


def preview_of(scenario: Scenario) -> Plain:
    """As a spectator would find it."""
    table = new_table(scenario, seed=0)
    return view_of(table, table.audience(SPECTATORS))
