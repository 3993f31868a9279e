"""Validates the scenes and the room of a file that is being imported.

A scene is treated as bad input until it has been shown to every audience and played a little. The
room must then agree with itself, its scenes and its logs.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

import msgspec
from msgspec import Raw, Struct

from rules import registry
from rules.core.audience import GM, SPECTATORS, THE_GM, THE_TABLE, Actor, Audience
from rules.core.campaign import Fate
from rules.core.contract import AnyGame, Prompt
from rules.core.dice import ScriptedDice, key_hash, new_key
from rules.core.refusals import Malformed
from rules.core.simulation.selfplay import whole_sides
from rules.core.structs import clone, parse, parse_file
from seaboard.errors import TooLarge
from seaboard.tables.domain.commands import SetNotes, SetSpectators
from seaboard.tables.domain.handlers.gm import control_forms
from seaboard.tables.domain.handlers.seats import clean_name
from seaboard.tables.domain.handlers.sheets import sheet_of
from seaboard.tables.domain.room import COMPUTER, Role, Room, Seat
from seaboard.tables.domain.scenes import held_rolls
from seaboard.tables.domain.spectators import delayed_turn
from seaboard.tables.domain.state import KeyNotes, Scene, Status, Table
from seaboard.tables.domain.views import views_of
from seaboard.tables.storage.quotas import MOST_PLAYERS
from seaboard.transfer.format import Logs, SavedState, Unpacker
from seaboard.transfer.limits import MOST_TURNS
from seaboard.transfer.logs import log_length
from seaboard.transfer.reading import RawScene, RawTurn, ReadTable, read_chunk

MOST_SHIPS = 500
WIDEST_MAP = 200
_DEEPEST_FLEET = 3
_TRIAL_ROUNDS = 4

_MOST_SEATS_GIVEN = 10**6
Checks = Iterator[tuple[bool, str]]
"""Pairs of a condition that must hold, and what is wrong if it does not."""


@dataclass(frozen=True)
class ImportedScene:
    """A validated scene, with its state at the start of each turn."""

    scene: Scene
    turns: list[tuple[RawTurn, Scene]]
    has_new_key: bool

    def at(self, turn: int) -> Scene:
        """Return the scene as a turn began, choosing the state as `History.scene_at` does."""
        begun = [then for saved, then in self.turns if saved.turn <= turn and not saved.resumed]
        return replace(self.scene, state=begun[-1].state)


class _FileUnpacker(Unpacker):
    """Reads each state and part only when it is needed, checking its size before any rule runs."""

    def state(self, game: AnyGame, raw: Raw, called: str) -> Struct:
        """Return a game's state from its raw JSON. `called` names it in a refusal."""
        saved = parse_file(read_chunk(raw, called), SavedState, called)
        _check_size(saved.fields, _DEEPEST_FLEET)
        return self.unpack(game, saved.fields, saved.parts, called)

    def plain_part(self, part: Raw, called: str) -> object:
        plain = read_chunk(part, called)
        _check_size(plain, _DEEPEST_FLEET - 1)
        return plain


def read_scenes(file: ReadTable) -> dict[int, ImportedScene]:
    """Return a file's validated scenes, by their numbers."""
    unpacker = _FileUnpacker(dict(enumerate(file.parts)))
    scenes = {saved.number: _read_scene(saved, unpacker) for saved in file.scenes}
    if len(scenes) < len(file.scenes):
        raise Malformed("Two of that file's scenes have the same number.")
    return scenes


@contextmanager
def refusing_failures(what: str) -> Iterator[None]:
    """Turn any exception in the block into a refusal, which says that `what` contradicts itself.

    The rules trust their states, so an inconsistent one can fail in any way.
    """
    try:
        yield
    except Exception as error:
        cause = ascii(error)[:120]
        raise Malformed(f"The {what} contradicts itself, and cannot be used: {cause}.") from error


def _check_size(value: object, depth: int) -> None:
    """Refuse a state with too many ships or too large a map, looking `depth` levels into it.

    Every game calls its ships `ships`, and gives a map a `width` and a `height`.
    """
    if not isinstance(value, dict) or not depth:
        return
    if isinstance(ships := value.get("ships"), dict) and len(ships) > MOST_SHIPS:
        raise TooLarge(f"A scene in that file has too many ships: the limit is {MOST_SHIPS}.")
    width, height = value.get("width"), value.get("height")
    if isinstance(width, int) and isinstance(height, int) and max(width, height) > WIDEST_MAP:
        raise TooLarge(f"A map in that file is too large: the limit is {WIDEST_MAP} a side.")
    for inner in value.values():
        _check_size(inner, depth - 1)


def _read_scene(saved: RawScene, unpacker: _FileUnpacker) -> ImportedScene:
    """Read one scene, try each of its states, and give it its dice keys."""
    name = f"scene {saved.number}"
    text = msgspec.json.encode(read_chunk(saved.scenario, f"scenario of {name}"))
    scenario = registry.read_scenario(text)
    game = registry.GAMES[scenario.ruleset]
    called = f"set of options for {name}"
    options = parse_file(read_chunk(saved.options, called), game.options_type, called)

    def scene_with(state: Raw, called: str) -> Scene:
        scene = Scene(
            number=saved.number,
            scenario=scenario,
            options=options,
            state=unpacker.state(game, state, called),
            dice_key=bytes(32),  # This key is only for the trial.
            practice=saved.practice,
            started=saved.started,
        )
        shown = replace(scene)  # The trial's views are cached on this copy, and not kept.
        with refusing_failures(called):
            _render_all_views(shown)
        _check_playable(shown, called)
        return scene

    scene = scene_with(saved.state, f"state of {name}")
    turns = [(t, scene_with(t.state, f"state of {name} at turn {t.turn}")) for t in saved.turns]
    _check_turns(scene, turns)
    if scene.status is not Status.OVER:
        with refusing_failures(f"state of {name}"):
            later = _play_trial_rounds(scene if scene.started else _begin_for_trial(scene))
        _check_playable(later, f"state of {name}")

    keeps_keys = scene.status is Status.OVER and saved.keys[-1].key is not None
    keyed = _with_its_keys(scene, saved) if keeps_keys else _with_a_new_key(scene, saved)
    return ImportedScene(keyed, turns, not keeps_keys)


def _render_all_views(scene: Scene) -> None:
    """Build every audience's view of a scene and the GM's forms, to see that none fails."""
    clone(scene.state)  # Every order copies the state.
    for name in (GM, SPECTATORS, *scene.scenario.side_ids):
        scene.view(Audience(name))
    scene.game.conditions(scene.view(Audience(GM)))
    control_forms(scene)


def _check_playable(scene: Scene, called: str) -> None:
    """Refuse a state in play that awaits nobody, or that fails on a default order.

    A rewind can make any turn's state the present one, and a seat may hold any post.
    """
    with refusing_failures(called):
        if scene.status is not Status.PLAYING:
            return
        each_post = [Actor(post.side, frozenset([post.id])) for post in scene.posts]
        actors = [*_actors(scene), *each_post]
        due = [(actor, prompt) for actor in actors if (prompt := _prompt(scene, actor))]
        for actor, prompt in due[:1]:
            scene.game.apply(scene.state, actor, prompt.default, scene.new_dice())
    if not due:
        raise Malformed(f"The {called} cannot be played on: it is not over, and awaits nobody.")


def _begin_for_trial(lobby: Scene) -> Scene:
    """Return a scene from its lobby as it would begin with every post manned."""
    game, state = lobby.game, lobby.state
    if game.muster:
        state = game.muster.call(state, {post.id: COMPUTER for post in lobby.posts})
    state, _ = game.begin(state, lobby.new_dice())
    return replace(lobby, state=state, started=True)


def _play_trial_rounds(scene: Scene) -> Scene:
    """Return the scene after a few rounds of default orders, as a trial."""
    for actor in _actors(scene) * _TRIAL_ROUNDS:
        if prompt := _prompt(scene, actor):
            state, _ = scene.game.apply(scene.state, actor, prompt.default, scene.new_dice())
            scene = replace(scene, state=state)
    return scene


def _actors(scene: Scene) -> list[Actor]:
    """Return an actor for each whole side, the GM and the table."""
    return [*whole_sides(scene.game, scene.scenario), THE_GM, THE_TABLE]


def _prompt(scene: Scene, actor: Actor) -> Prompt | None:
    """Return what the game is asking of an actor, if anything."""
    return scene.game.prompt(scene.view(Audience(actor.side)), actor)


def _check_turns(scene: Scene, turns: list[tuple[RawTurn, Scene]]) -> None:
    """Refuse a scene whose saved turns are missing, out of order, too many or misnumbered."""
    name, moments = f"Scene {scene.number}", [saved.moment for saved, _ in turns]
    if scene.started != bool(turns):
        raise Malformed(f"{name} must have turns if it has started, and only then.")
    if moments != sorted(set(moments)):
        raise Malformed(f"{name} has its turns out of order.")
    if not 0 <= scene.turn <= MOST_TURNS:
        raise TooLarge(f"{name} is past the limit of {MOST_TURNS:,} turns.")
    for saved, then in turns:
        if saved.turn not in (1, replace(then).turn):  # The first may have been passed over.
            raise Malformed(f"{name} has the state of another turn at turn {saved.turn}.")


def _with_its_keys(scene: Scene, saved: RawScene) -> Scene:
    """Return a finished scene with the dice keys in the file, which must match their hashes.

    The keys that an earlier import left behind come first.
    """
    keys = [bytes.fromhex(each.key) for each in saved.keys if each.key]
    left_behind = tuple(each.hash for each in saved.keys if not each.key)
    if [*left_behind, *map(key_hash, keys)] != [each.hash for each in saved.keys]:
        raise Malformed(f"A dice key of scene {scene.number} does not match its hash.")

    notes = KeyNotes(left_behind, saved.held, is_out=True)
    return replace(scene, dice_key=keys[-1], spent_keys=tuple(keys[:-1]), key_notes=notes)


def _with_a_new_key(scene: Scene, saved: RawScene) -> Scene:
    """Return the scene with a new dice key, which is random even at a practice table."""
    left_behind = tuple(each.hash for each in saved.keys)
    held = held_rolls(replace(scene, key_notes=KeyNotes(held=saved.held)))
    return replace(scene, dice_key=new_key(), key_notes=KeyNotes(left_behind, held))


def check_room(room: Room, scenes: Mapping[int, ImportedScene], logs: Logs) -> None:
    """Refuse a room that contradicts itself, its scenes or its logs."""
    _require(_scene_checks(room, scenes))
    live = scenes[room.scene]
    _require(_seat_checks(room))
    _require(_post_checks(room.seats, room.holders, live.scene))
    _require(_log_checks(Table(room, live.scene), logs))
    if waiting := room.interrupted:
        _require(_post_checks(waiting.seats, waiting.holders, scenes[waiting.scene].scene))

    with refusing_failures("room in that file"):
        _try_room(room, scenes)


def _require(checks: Checks) -> None:
    """Refuse the file at the first check that fails."""
    for holds, fault in checks:
        if not holds:
            raise Malformed(f"That file cannot be played on: {fault}.")


def _scene_checks(room: Room, scenes: Mapping[int, ImportedScene]) -> Checks:
    """Yield the checks that the room lists exactly the file's scenes, each in a fitting status."""
    yield room.scene in scenes, "its live scene is missing"
    yield room.past.keys() == scenes.keys() - {room.scene}, "`past` does not list its other scenes"
    for number in room.past:
        due = Status.PLAYING if room.is_waiting(number) else Status.OVER
        yield scenes[number].scene.status is due, f"scene {number} should be {due}"
    if waiting := room.interrupted:
        yield waiting.scene in room.past, "the voyage that waits is missing"
        is_voyage = scenes[waiting.scene].scene.game.campaign is not None
        is_battle = scenes[room.scene].scene.game.battle is not None
        yield is_voyage and is_battle, "only a voyage can wait, and only for a battle"


def _seat_checks(room: Room) -> Checks:
    """Yield the checks on the room's seats, names and requests."""
    yield len(room.seats) <= MOST_PLAYERS, f"it has more than {MOST_PLAYERS} players"
    yield room.seats_given <= _MOST_SEATS_GIVEN, "it has given out too many seats"
    yield room.host in room.seats, "its host has no seat"
    for number, seat in room.seats.items():
        is_given = 1 <= number <= room.seats_given and number not in room.removed
        yield is_given and seat.number == number, "a seat has a number that is not its own"
        yield seat.role is not Role.SPECTATOR, f"seat {number} is a spectator's"
        yield number not in room.renamed, f"seat {number} is listed as a player and as a spectator"
    for name in (*(seat.name for seat in room.seats.values()), *room.renamed.values()):
        clean_name(name)
    for number in (*room.muted, *room.removed, *room.renamed):
        yield 1 <= number <= room.seats_given, "it names a seat that was never given"
    for number, request in room.requests.items():
        yield number <= room.requests_made and request.seat in room.seats, "a request has no asker"


def _post_checks(seats: Mapping[int, Seat], holders: Mapping[str, int], scene: Scene) -> Checks:
    """Yield the checks that each seat's side, and each post's holder, fit a scene."""
    sides = {post.id: post.side for post in scene.all_posts}
    for seat in seats.values():
        yield seat.side in (None, *scene.scenario.side_ids), f"seat {seat.number}'s side is unknown"
    for post, holder in holders.items():
        yield post in sides, f"it gives out a post that scene {scene.number} does not have"
        is_aboard = holder in seats and seats[holder].side == sides[post]
        yield holder == COMPUTER or is_aboard, "a post is held by nobody of its side"


def _log_checks(table: Table, logs: Logs) -> Checks:
    """Yield the checks on the spectators' turn, and on where each log starts."""
    room = table.room
    yield room.spectators_turn == delayed_turn(table), "its spectators are at the wrong turn"
    starts = [room.log_starts, room.interrupted.log_starts if room.interrupted else {}]
    for name, start in (each for some in starts for each in some.items()):
        yield 0 <= start <= log_length(logs.get(name, [])), "a log starts after its end"


def _try_room(room: Room, scenes: Mapping[int, ImportedScene]) -> None:
    """Do all that the table will do with the room, to see that none of it fails."""
    parse({"text": room.notes}, SetNotes)
    parse({"delay": room.spectators_delay}, SetSpectators)
    for ruleset, sheets in room.sheets.items():
        for craft in sheets:
            sheet_of(room, ruleset, craft)

    live = scenes[room.scene]
    behind = live.at(room.spectators_turn) if room.spectators_turn else None
    views_of(Table(clone(room), live.scene, behind))

    if waiting := room.interrupted:
        voyage = scenes[waiting.scene].scene
        assert voyage.game.campaign
        outcome = {ship.id: Fate.UNHARMED for ship in waiting.ships.values()}
        voyage.game.campaign.carry_back(voyage.state, outcome, ScriptedDice())
