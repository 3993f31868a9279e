"""What each craft fights as, in each game that a campaign's battles can be fought in."""

from typing import Any

import msgspec
from msgspec import Struct

from rules import registry
from rules.core.campaign import Battle
from rules.core.contract import AnyGame
from rules.core.editor import StockShip
from rules.core.forms import Field
from rules.core.refusals import Malformed
from rules.core.structs import parse
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.commands import SetSheet
from seaboard.tables.domain.permissions import require_all_seeing_gm
from seaboard.tables.domain.room import Room, Seat

AnyBattle = Battle[Any, Any, Any]


class BattleForms(Struct):
    title: str
    winds: tuple[str, ...]
    sheets: dict[str, Struct]
    """By craft."""
    edited: list[str]
    stock: list[StockShip]
    fields: list[Field]
    shipyard: bool
    """Its ships are built there, and have no `fields`."""


def battle_game(ruleset: str) -> tuple[AnyGame, AnyBattle]:
    game = registry.GAMES.get(ruleset)
    if game is None or game.battle is None:
        raise Malformed(f"`ruleset` is one of {', '.join(_battle_rulesets())}.")
    return game, game.battle


def _battle_rulesets() -> list[str]:
    return [game.id for game in registry.GAMES.values() if game.battle]


def sheet_of(room: Room, ruleset: str, craft: str) -> Struct:
    _, battle = battle_game(ruleset)
    edited = room.sheets.get(ruleset, {}).get(craft)
    sheet: Struct = battle.sheets[craft] if edited is None else parse(edited, battle.sheet_type)
    return sheet


def set_sheet(change: Change, seat: Seat, command: SetSheet) -> None:
    require_all_seeing_gm(seat, "edit a craft's sheet")
    game, battle = battle_game(command.ruleset)
    if command.craft not in battle.sheets:
        raise Malformed(f"`craft` is one of {', '.join(battle.sheets)}.")

    edited = change.room.sheets.setdefault(game.id, {})
    if command.sheet is None and not command.changes:
        edited.pop(command.craft, None)
        return

    figures = command.sheet
    if figures is None:
        figures = msgspec.to_builtins(sheet_of(change.room, game.id, command.craft), str_keys=True)
    sheet = parse(figures | command.changes, battle.sheet_type)
    if game.shipyard:
        game.shipyard.check(sheet)
    edited[command.craft] = msgspec.to_builtins(sheet, str_keys=True)


def battle_forms(room: Room) -> dict[str, BattleForms]:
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
