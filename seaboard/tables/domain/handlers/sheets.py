"""What each craft fights as, in each game that a campaign's battles can be fought in."""

from typing import Any

from msgspec import Struct

from rules import registry
from rules.core.campaign import Battle
from rules.core.contract import AnyGame
from rules.core.editor import StockShip
from rules.core.forms import Field
from rules.core.refusals import Malformed
from rules.core.structs import parse
from seaboard.tables.domain import commands, permissions
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.room import Room, Seat
from seaboard.tables.domain.state import to_plain

AnyBattle = Battle[Any, Any, Any]


class BattleForms(Struct):
    """What the GM's page needs to open a battle in one game, and to edit its sheets."""

    title: str
    winds: tuple[str, ...]
    sheets: dict[str, Struct]
    """Each craft's sheet."""
    edited: list[str]
    stock: list[StockShip]
    fields: list[Field]
    shipyard: bool
    """Whether the game's ships are built in the shipyard, and so have no `fields`."""


def battle_game(ruleset: str) -> tuple[AnyGame, AnyBattle]:
    """Return a game and its `Battle`. Refuse a game in which no battle can be fought."""
    game = registry.GAMES.get(ruleset)
    if game is None or game.battle is None:
        raise Malformed(f"`ruleset` is one of {', '.join(_battle_rulesets())}.")
    return game, game.battle


def _battle_rulesets() -> list[str]:
    return [game.id for game in registry.GAMES.values() if game.battle]


def sheet_of(room: Room, ruleset: str, craft: str) -> Struct:
    """Return the sheet that a craft fights with in a game: the GM's, or else the usual one."""
    _, battle = battle_game(ruleset)
    edited = room.sheets.get(ruleset, {}).get(craft)
    sheet: Struct = battle.sheets[craft] if edited is None else parse(edited, battle.sheet_type)
    return sheet


def set_sheet(change: Change, seat: Seat, command: commands.SetSheet) -> None:
    """Replace a craft's sheet, change some of its figures, or restore the usual one."""
    permissions.require_all_seeing_gm(seat, "edit a craft's sheet")
    game, battle = battle_game(command.ruleset)
    if command.craft not in battle.sheets:
        raise Malformed(f"`craft` is one of {', '.join(battle.sheets)}.")

    edited = change.room.sheets.setdefault(game.id, {})
    if command.sheet is None and not command.changes:
        edited.pop(command.craft, None)
        return

    figures = command.sheet
    if figures is None:
        figures = to_plain(sheet_of(change.room, game.id, command.craft))
    sheet = parse(figures | command.changes, battle.sheet_type)
    if game.shipyard:
        game.shipyard.check(sheet)
    edited[command.craft] = to_plain(sheet)


def battle_forms(room: Room) -> dict[str, BattleForms]:
    """Return the forms of every game in which a battle can be fought, by its id."""
    return {ruleset: _battle_forms(room, ruleset) for ruleset in _battle_rulesets()}


def _battle_forms(room: Room, ruleset: str) -> BattleForms:
    game, battle = battle_game(ruleset)
    assert game.editor
    kit = game.editor.kit()
    return BattleForms(
        title=game.title,
        winds=battle.winds,
        sheets={craft: sheet_of(room, ruleset, craft) for craft in battle.sheets},
        edited=list(room.sheets.get(ruleset, {})),
        stock=list(kit.stock.values()),
        fields=kit.forms.get("figures", []),
        shipyard=game.shipyard is not None,
    )
