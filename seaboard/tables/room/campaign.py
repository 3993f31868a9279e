"""Pausing a voyage for a battle, and going back to it."""

import hmac
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from rules.core.audience import GM, Audience
from rules.core.campaign import LOSSES, Encounter, Fate, Vessel, fate_of_the_beaten
from rules.core.contract import AnyGame
from rules.core.dice import KeyedDice
from rules.core.refusals import Malformed
from rules.core.scenario import Scenario
from rules.core.structs import clone, parse
from seaboard.tables.refusals import Conflict
from seaboard.tables.room.archive import Salvaged
from seaboard.tables.room.change import Change
from seaboard.tables.room.commands import CarryBack, OpenBattle
from seaboard.tables.room.encounters import by_battle_id, encounter_of, meeting_of, strangers_side
from seaboard.tables.room.opening import new_scene_of
from seaboard.tables.room.rights import require_play, require_sight
from seaboard.tables.room.scenes import next_key, next_number, put_away, turn_the_page, with_new_key
from seaboard.tables.room.sheets import battle_game
from seaboard.tables.room.sides import join_side
from seaboard.tables.room.stand_ins import give_posts_back
from seaboard.tables.room.table import (
    COMPUTER,
    Interruption,
    Role,
    Room,
    Scene,
    Seat,
    Status,
    Table,
)


def proposed_outcome(table: Table) -> dict[str, Fate]:
    """Return each ship's likely fate, by her id on the voyage.

    One that the GM took off the chart is unharmed. Those of a side that resigned have struck.
    """
    voyage, battle = table.room.interrupted, table.scene.game.battle
    assert voyage
    assert battle
    view = table.scene.view(Audience(GM))
    fates, winner = battle.outcome(view), view.result.winner if view.result else None
    crews = {ship.side for ship in voyage.ships.values()}
    strangers = next((side for side in table.scene.scenario.side_ids if side not in crews), "")

    outcome = {}
    for key, ship in voyage.ships.items():
        fate, side = fates.get(key, Fate.UNHARMED), ship.side or strangers
        has_struck = side in table.room.resigned and fate not in LOSSES
        outcome[ship.id] = fate_of_the_beaten(side, winner) if has_struck else fate
    return outcome


def open_battle(change: Change, seat: Seat, command: OpenBattle) -> None:
    """It has no lobby, in which a rival could change sides."""
    require_sight(seat, "open a battle")
    require_play(change.scene)
    game, battle = battle_game(command.ruleset)
    meeting = meeting_of(change.scene, command.ships)
    give_posts_back(change)
    encounter = encounter_of(change.table, meeting, command)

    scene = _laid_out(change, _scenario(game, encounter))
    state, events = battle.begin(game.with_a_gm(scene.state), encounter, KeyedDice(scene.dice_key))
    _interrupt(change, by_battle_id(meeting))
    change.scene = replace(scene, state=state, started=True)
    change.room.holders = battle.holders(encounter)
    _bench_the_rest(change)

    turn_the_page(change, f"{seat.name} opens a battle: {encounter.title}.")
    strangers = strangers_side(change.before.scene)
    if command.strangers == "gm" and strangers in scene.sides:
        join_side(change, seat, strangers)
    change.report(events)


def _scenario(game: AnyGame, encounter: Encounter[Any]) -> Scenario:
    """Reading it back applies the limits that it must keep to in storage."""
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


def _laid_out(change: Change, scenario: Scenario) -> Scene:
    """At a practice table its key follows from the voyage's, and gives none of those away."""
    voyage = change.scene
    key = hmac.digest(next_key(voyage), b"battle", "sha256")
    return new_scene_of(scenario, next_number(change.table), key, voyage.practice)


def _interrupt(change: Change, ships: dict[str, Vessel]) -> None:
    room = change.room
    room.interrupted = clone(
        Interruption(
            scene=change.scene.number,
            ships=ships,
            seats=room.seats,
            holders=room.holders,
            captains=room.captains,
            log_starts=room.log_starts,
            spectators_see_all=room.spectators_see_all,
            spectators_delay=room.spectators_delay,
        )
    )
    put_away(change)


def _bench_the_rest(change: Change) -> None:
    """Those whose side takes no part watch with the spectators."""
    for seat in change.room.seats.values():
        if seat.side not in change.scene.sides:
            seat.side = None


def carry_back(change: Change, seat: Seat, command: CarryBack) -> None:
    """With a new key, so that no step of the voyage recurs."""
    require_sight(seat, "say what carries back")
    room, waiting = change.room, change.room.interrupted
    if waiting is None:
        raise Conflict("No voyage is waiting on this scene.")
    if change.scene.status is not Status.OVER:
        raise Conflict("The battle is still being fought. Let it finish, or end the scene first.")
    outcome = proposed_outcome(change.table)
    if not outcome.keys() >= command.fates.keys():
        raise Malformed(f"The ships in `fates` are {', '.join(outcome)}.")

    voyage = with_new_key(change.archive.scene(waiting.scene))
    assert voyage.game.campaign
    dice = KeyedDice(voyage.dice_key)
    known = {ship.id for ship in ships_at_sea(voyage, waiting).values()}
    fates = {key: fate for key, fate in (outcome | command.fates).items() if key in known}
    state, events = voyage.game.campaign.carry_back(voyage.state, fates, dice)

    put_away(change)
    del room.past[voyage.number]
    change.scene = replace(voyage, state=state)
    turn_the_page(change, f"{seat.name} takes up the voyage again: {voyage.scenario.title}.")
    _take_their_places(room, waiting, change.scene)
    if isinstance(voyage, Salvaged):
        when = f"{voyage.game.turn_word} {voyage.turn}"
        change.announce(f"The stored voyage was damaged, so it goes on from the start of {when}.")
    change.report(events)


def ships_at_sea(voyage: Scene, waiting: Interruption) -> dict[str, Vessel]:
    """Return the ships that met. A salvaged voyage may be from before some of them appeared."""
    if not (isinstance(voyage, Salvaged) and voyage.game.campaign):
        return waiting.ships

    ships, dice = {}, KeyedDice(voyage.dice_key)
    for key, ship in waiting.ships.items():
        with suppress(KeyError):
            voyage.game.campaign.carry_back(voyage.state, {ship.id: Fate.UNHARMED}, dice)
            ships[key] = ship
    return ships


def _take_their_places(room: Room, waiting: Interruption, scene: Scene) -> None:
    """The posts of anyone who has left go to a teammate, or else to the computer."""
    for number, seat in room.seats.items():
        then = waiting.seats.get(number)
        seat.side = then.side if then else None
        seat.blind = bool(then and then.blind and seat.role is Role.GM)

    room.holders = {}
    for post in scene.posts:
        holder, heirs = (
            waiting.holders.get(post.id, COMPUTER),
            [s.number for s in room.crew(post.side)],
        )
        is_here = holder == COMPUTER or holder in room.seats
        room.holders[post.id] = holder if is_here else next(iter(heirs), COMPUTER)

    room.captains, room.spectators_see_all = waiting.captains, waiting.spectators_see_all
    room.spectators_delay = waiting.spectators_delay
    room.log_starts, room.interrupted = waiting.log_starts, None
