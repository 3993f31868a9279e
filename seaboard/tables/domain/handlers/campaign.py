"""Pausing a voyage for a battle between ships that have met, and going back to it."""

import hmac
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from rules.core.audience import GM, Audience
from rules.core.campaign import (
    LOSSES,
    Combatant,
    Encounter,
    Fate,
    Meeting,
    Vessel,
    fate_of_the_beaten,
)
from rules.core.contract import AnyGame
from rules.core.gm.controls import id_from_name
from rules.core.prose import listed
from rules.core.refusals import Malformed
from rules.core.scenario import Scenario, Side
from rules.core.structs import parse
from seaboard.errors import Conflict
from seaboard.tables.domain import commands, permissions, scenes
from seaboard.tables.domain.change import Change, SalvagedScene
from seaboard.tables.domain.handlers.posts import give_posts_back, join_side
from seaboard.tables.domain.handlers.sheets import battle_game, sheet_of
from seaboard.tables.domain.room import COMPUTER, Interruption, Role, Room, Seat
from seaboard.tables.domain.state import Scene, Status, Table

_LONGEST_TITLE = 80


def open_battle(change: Change, seat: Seat, command: commands.OpenBattle) -> None:
    """Pause the voyage, and start a battle between ships that have met.

    The battle has no lobby, in which a rival could change sides.
    """
    permissions.require_all_seeing_gm(seat, "open a battle")
    permissions.require_playing(change.scene)
    game, battle = battle_game(command.ruleset)
    meeting = choose_meeting(change.scene, command.ships)
    give_posts_back(change)
    encounter = build_encounter(change.table, meeting, command)

    scene = _battle_scene(change, _battle_scenario(game, encounter))
    state, events = battle.begin(game.with_a_gm(scene.state), encounter, scene.new_dice())
    change.room.pause_voyage(change.scene.number, ships_by_battle_id(meeting))
    scenes.archive_scene(change)
    change.scene = replace(scene, state=state, started=True)
    change.room.holders = battle.holders(encounter)
    _clear_absent_sides(change)

    scenes.begin_scene(change, f"{seat.name} opens a battle: {encounter.title}.")
    strangers = strangers_side(change.before.scene)
    if command.strangers == "gm" and strangers in scene.sides:
        join_side(change, seat, strangers)
    change.emit_game_events(events)


def _battle_scenario(game: AnyGame, encounter: Encounter[Any]) -> Scenario:
    """Return an encounter's scenario. Refuse if the game cannot hold it.

    Parsing it again applies the limits that it must keep to in storage.
    """
    assert game.battle
    try:
        plain = msgspec.to_builtins(game.battle.scenario(encounter))
        scenario: Scenario = parse(plain, game.scenario_type)
    except (ValueError, Malformed) as error:
        cause = str(error).rstrip(".")
        raise Conflict(
            f"{game.title} cannot hold this battle ({cause}). Leave some ships out."
        ) from error
    return scenario


def _battle_scene(change: Change, scenario: Scenario) -> Scene:
    """Return the battle's scene, not yet started.

    At a practice table its dice key follows from the voyage's, and gives none of those away.
    """
    voyage = change.scene
    key = hmac.digest(scenes.next_key(voyage), b"battle", "sha256")
    return scenes.build_scene(
        scenario, scenes.next_scene_number(change.table), key, voyage.practice
    )


def _clear_absent_sides(change: Change) -> None:
    """Take players off any side that has no part in the battle, so that they only watch."""
    for seat in change.room.seats.values():
        if seat.side not in change.scene.sides:
            seat.side = None


def meetings(scene: Scene) -> list[Meeting]:
    """Return the groups of ships that have met, if the scene is a voyage in play."""
    if not (scene.game.campaign and scene.status is Status.PLAYING):
        return []
    return scene.game.campaign.meetings(scene.view(Audience(GM)))


def choose_meeting(scene: Scene, chosen: list[str] | None) -> Meeting:
    """Return the meeting of the chosen ships, or by default the first. Refuse if there is none."""
    if not scene.game.campaign:
        raise Conflict("A battle can be opened only on a voyage.")

    for meeting in meetings(scene):
        ships = tuple(ship for ship in meeting.ships if chosen is None or ship.id in chosen)
        if chosen is None or len(ships) == len(set(chosen)):
            return Meeting(ships, meeting.weather)
    who = "Those ships have not" if chosen else "No ships have"
    raise Conflict(f"{who} met in one square. Put them in one, and show any that is hidden.")


def ships_by_battle_id(meeting: Meeting) -> dict[str, Vessel]:
    """Return a meeting's ships, by new ids for the battle.

    A stranger's id on the voyage would give away how many strangers there are.
    """
    return {f"{id_from_name(ship.name)}-{n}": ship for n, ship in enumerate(meeting.ships, 1)}


def strangers_side(voyage: Scene) -> str:
    """Return an id for the side of the GM's ships, which none of the voyage's sides has."""
    taken = voyage.scenario.side_ids
    ids = ("strangers", *(f"strangers-{n}" for n in range(len(taken))))
    return next(each for each in ids if each not in taken)


def build_encounter(table: Table, meeting: Meeting, command: commands.OpenBattle) -> Encounter[Any]:
    """Return the encounter that a battle game is handed. Refuse too few or too many sides."""
    (game, battle), voyage = battle_game(command.ruleset), table.scene
    ships = [
        _combatant(table, game.id, key, ship) for key, ship in ships_by_battle_id(meeting).items()
    ]
    sides = _battle_sides(voyage, ships)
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
        title=_shorten(" against ".join(fleets)),
        dateline=_shorten(f"{when} of {voyage.scenario.title}"),
        briefing="The voyage waits. Afterwards the GM says what each ship carries back to it.",
        sides=sides,
        ships=tuple(ships),
        weather=meeting.weather,
        wind_from=_wind_from(battle.winds, command.wind_from),
        number=scenes.next_scene_number(table),
    )


def _combatant(table: Table, ruleset: str, key: str, ship: Vessel) -> Combatant[Any]:
    officers = tuple(table.room.holders[post] for post in ship.posts) or (COMPUTER,)
    side = ship.side or strangers_side(table.scene)
    return Combatant(key, ship.name, side, sheet_of(table.room, ruleset, ship.craft), officers)


def _battle_sides(voyage: Scene, ships: list[Combatant[Any]]) -> tuple[Side, ...]:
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


def _shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_TITLE else text[: _LONGEST_TITLE - 1] + "…"


def proposed_outcome(table: Table) -> dict[str, Fate]:
    """Return each ship's likely fate, by her id on the voyage.

    A ship that the GM took off the chart is unharmed. Those of a side that resigned have struck.
    """
    voyage, battle = table.room.interrupted, table.scene.game.battle
    assert voyage
    assert battle
    view = table.scene.view(Audience(GM))
    fates, winner = battle.outcome(view), view.result.winner if view.result else None
    voyage_sides = {ship.side for ship in voyage.ships.values()}
    strangers = next(
        (side for side in table.scene.scenario.side_ids if side not in voyage_sides), ""
    )

    outcome = {}
    for key, ship in voyage.ships.items():
        fate, side = fates.get(key, Fate.UNHARMED), ship.side or strangers
        has_struck = side in table.room.resigned and fate not in LOSSES
        outcome[ship.id] = fate_of_the_beaten(side, winner) if has_struck else fate
    return outcome


def carry_back(change: Change, seat: Seat, command: commands.CarryBack) -> None:
    """Resume the voyage, with each ship's fate from the battle.

    The voyage gets a new dice key, so that none of its steps recurs.
    """
    permissions.require_all_seeing_gm(seat, "say what carries back")
    room, waiting = change.room, change.room.interrupted
    if waiting is None:
        raise Conflict("No voyage is waiting on this scene.")
    if change.scene.status is not Status.OVER:
        raise Conflict("The battle is still being fought. Let it finish, or end the scene first.")
    outcome = proposed_outcome(change.table)
    if not outcome.keys() >= command.fates.keys():
        raise Malformed(f"The ships in `fates` are {', '.join(outcome)}.")

    voyage = scenes.with_new_key(change.archive.scene(waiting.scene))
    assert voyage.game.campaign
    dice = voyage.new_dice()
    known = {ship.id for ship in ships_still_on_voyage(voyage, waiting).values()}
    fates = {key: fate for key, fate in (outcome | command.fates).items() if key in known}
    state, events = voyage.game.campaign.carry_back(voyage.state, fates, dice)

    scenes.archive_scene(change)
    del room.past[voyage.number]
    change.scene = replace(voyage, state=state)
    scenes.begin_scene(change, f"{seat.name} takes up the voyage again: {voyage.scenario.title}.")
    _restore_seats(room, waiting, change.scene)
    room.resume_voyage()
    if isinstance(voyage, SalvagedScene):
        when = voyage.turn_name
        change.announce(f"The stored voyage was damaged, so it goes on from the start of {when}.")
    change.emit_game_events(events)


def ships_still_on_voyage(voyage: Scene, waiting: Interruption) -> dict[str, Vessel]:
    """Return the ships that met. A salvaged voyage may be from before some of them appeared."""
    if not (isinstance(voyage, SalvagedScene) and voyage.game.campaign):
        return waiting.ships

    ships, dice = {}, voyage.new_dice()
    for key, ship in waiting.ships.items():
        with suppress(KeyError):
            voyage.game.campaign.carry_back(voyage.state, {ship.id: Fate.UNHARMED}, dice)
            ships[key] = ship
    return ships


def _restore_seats(room: Room, waiting: Interruption, scene: Scene) -> None:
    """Put people back on the sides and posts that they had on the voyage.

    The posts of anyone who has left go to a teammate, or else to the computer.
    """
    for number, seat in room.seats.items():
        then = waiting.seats.get(number)
        seat.side = then.side if then else None
        seat.blind = bool(then and then.blind and seat.role is Role.GM)

    room.holders = {}
    for post in scene.posts:
        holder = waiting.holders.get(post.id, COMPUTER)
        teammates = (seat.number for seat in room.players_on(post.side))
        is_here = holder == COMPUTER or holder in room.seats
        room.holders[post.id] = holder if is_here else next(teammates, COMPUTER)
