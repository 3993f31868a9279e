"""From ships that have met on a voyage, to the encounter that a battle game is handed."""

from typing import Any

from rules.core.audience import GM, Audience
from rules.core.campaign import Combatant, Encounter, Meeting, Vessel
from rules.core.gm.controls import id_from_name
from rules.core.prose import listed
from rules.core.refusals import Malformed
from rules.core.scenario import Side
from seaboard.tables.refusals import Conflict
from seaboard.tables.room.commands import OpenBattle
from seaboard.tables.room.scenes import next_number
from seaboard.tables.room.sheets import battle_game, sheet_of
from seaboard.tables.room.table import COMPUTER, Scene, Status, Table

_LONGEST_TITLE = 80


def meetings(scene: Scene) -> list[Meeting]:
    if not (scene.game.campaign and scene.status is Status.PLAYING):
        return []
    return scene.game.campaign.meetings(scene.view(Audience(GM)))


def meeting_of(scene: Scene, chosen: list[str] | None) -> Meeting:
    if not scene.game.campaign:
        raise Conflict("A battle can be opened only on a voyage.")

    for meeting in meetings(scene):
        ships = tuple(ship for ship in meeting.ships if chosen is None or ship.id in chosen)
        if chosen is None or len(ships) == len(set(chosen)):
            return Meeting(ships, meeting.weather)
    who = "Those ships have not" if chosen else "No ships have"
    raise Conflict(f"{who} met in one square. Put them in one, and show any that is hidden.")


def by_battle_id(meeting: Meeting) -> dict[str, Vessel]:
    """A stranger's id on the voyage would tell how many there are."""
    return {f"{id_from_name(ship.name)}-{n}": ship for n, ship in enumerate(meeting.ships, 1)}


def strangers_side(voyage: Scene) -> str:
    taken = voyage.scenario.side_ids
    ids = ("strangers", *(f"strangers-{n}" for n in range(len(taken))))
    return next(each for each in ids if each not in taken)


def encounter_of(table: Table, meeting: Meeting, command: OpenBattle) -> Encounter[Any]:
    (game, battle), voyage = battle_game(command.ruleset), table.scene
    ships = [_combatant(table, game.id, key, ship) for key, ship in by_battle_id(meeting).items()]
    sides = _sides(voyage, ships)
    if len(sides) < 2:
        raise Conflict("A battle needs ships of two sides. Choose at least one from each.")
    if len(sides) > battle.most_sides:
        raise Conflict(
            f"{game.title} takes {battle.most_sides} sides, and these ships are of {len(sides)}. "
            "Leave some ships out, or choose another game."
        )

    fleets = (listed(ship.name for ship in ships if ship.side == side.id) for side in sides)
    when = f"{voyage.game.turn_word.capitalize()} {voyage.turn}"
    return Encounter(
        title=_shortened(" against ".join(fleets)),
        dateline=_shortened(f"{when} of {voyage.scenario.title}"),
        briefing="The voyage waits. Afterwards the GM says what each ship carries back to it.",
        sides=sides,
        ships=tuple(ships),
        weather=meeting.weather,
        wind_from=_wind_from(battle.winds, command.wind_from),
        number=next_number(table),
    )


def _combatant(table: Table, ruleset: str, key: str, ship: Vessel) -> Combatant[Any]:
    officers = tuple(table.room.holders[post] for post in ship.posts) or (COMPUTER,)
    side = ship.side or strangers_side(table.scene)
    return Combatant(key, ship.name, side, sheet_of(table.room, ruleset, ship.craft), officers)


def _sides(voyage: Scene, ships: list[Combatant[Any]]) -> tuple[Side, ...]:
    strangers = strangers_side(voyage)
    names = [ship.name for ship in ships if ship.side == strangers]
    theirs = Side(strangers, names[0] if len(names) == 1 else "The strangers")
    present = {ship.side for ship in ships}
    return tuple(side for side in (*voyage.scenario.sides, theirs) if side.id in present)


def _wind_from(winds: tuple[str, ...], point: str | None) -> int:
    if point is None or not winds:
        return 0
    if point not in winds:
        raise Malformed(f"`wind_from` is one of {', '.join(winds)}.")
    return winds.index(point)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_TITLE else text[: _LONGEST_TITLE - 1] + "…"
