"""A file's scenes, read and tried. Each is bad input until it has been shown to everyone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import msgspec
from msgspec import Raw, Struct

from rules import registry
from rules.core.audience import GM, SPECTATORS, THE_GM, THE_TABLE, Actor, Audience
from rules.core.contract import AnyGame, Prompt
from rules.core.dice import KeyedDice, key_hash, new_key
from rules.core.refusals import Malformed
from rules.core.simulation.selfplay import whole_sides
from rules.core.structs import clone, parse_file
from seaboard.tables.refusals import TooLarge
from seaboard.tables.room.forms import forms_of
from seaboard.tables.room.scenes import held_rolls
from seaboard.tables.room.table import COMPUTER, KeyNotes, Scene, Status
from seaboard.transfer.extent import MOST_TURNS
from seaboard.transfer.format import SavedState
from seaboard.transfer.parts import Unpacker
from seaboard.transfer.reading import RawScene, RawTurn, ReadTable, read_piece

MOST_SHIPS = 500
WIDEST_MAP = 200
_DEEPEST_FLEET = 3
_TRIAL_ROUNDS = 4


@dataclass(frozen=True)
class Played:
    scene: Scene
    turns: list[tuple[RawTurn, Scene]]
    has_new_key: bool

    def at(self, turn: int) -> Scene:
        """As a turn began, as `Archive.scene_at` has it."""
        begun = [then for saved, then in self.turns if saved.turn <= turn and not saved.resumed]
        return replace(self.scene, state=begun[-1].state)


class _FileUnpacker(Unpacker):
    """Reads each state and part only when it is needed, and checks its extent before any rule."""

    def state(self, game: AnyGame, raw: Raw, called: str) -> Struct:
        saved = parse_file(read_piece(raw, called), SavedState, called)
        _check_extent(saved.fields, _DEEPEST_FLEET)
        return self.unpack(game, saved.fields, saved.parts, called)

    def plain_part(self, part: Raw, called: str) -> object:
        plain = read_piece(part, called)
        _check_extent(plain, _DEEPEST_FLEET - 1)
        return plain


def scenes_of(file: ReadTable) -> dict[int, Played]:
    unpacker = _FileUnpacker(dict(enumerate(file.parts)))
    scenes = {saved.number: _played(saved, unpacker) for saved in file.scenes}
    if len(scenes) < len(file.scenes):
        raise Malformed("Two of that file's scenes have the same number.")
    return scenes


@contextmanager
def trying(what: str) -> Iterator[None]:
    """The rules trust their states, so one that contradicts itself can fail in any way."""
    try:
        yield
    except Exception as error:
        cause = ascii(error)[:120]
        raise Malformed(f"The {what} contradicts itself, and cannot be used: {cause}.") from error


def _check_extent(value: object, depth: int) -> None:
    """Every game calls its ships `ships`, and gives a map a `width` and a `height`."""
    if not isinstance(value, dict) or not depth:
        return
    if isinstance(ships := value.get("ships"), dict) and len(ships) > MOST_SHIPS:
        raise TooLarge(f"A scene in that file has too many ships: the limit is {MOST_SHIPS}.")
    width, height = value.get("width"), value.get("height")
    if isinstance(width, int) and isinstance(height, int) and max(width, height) > WIDEST_MAP:
        raise TooLarge(f"A map in that file is too large: the limit is {WIDEST_MAP} a side.")
    for inner in value.values():
        _check_extent(inner, depth - 1)


def _played(saved: RawScene, unpacker: _FileUnpacker) -> Played:
    name = f"scene {saved.number}"
    text = msgspec.json.encode(read_piece(saved.scenario, f"scenario of {name}"))
    scenario = registry.read_scenario(text)
    game = registry.GAMES[scenario.ruleset]
    called = f"set of options for {name}"
    options = parse_file(read_piece(saved.options, called), game.options_type, called)

    def scene_with(state: Raw, called: str) -> Scene:
        scene = Scene(
            number=saved.number,
            scenario=scenario,
            options=options,
            state=unpacker.state(game, state, called),
            dice_key=bytes(32),  # Only for trying it out.
            practice=saved.practice,
            started=saved.started,
        )
        shown = replace(scene)  # A copy, so that its views are not kept.
        with trying(called):
            _show_to_all(shown)
        _check_it_can_go_on(shown, called)
        return scene

    scene = scene_with(saved.state, f"state of {name}")
    turns = [(t, scene_with(t.state, f"state of {name} at turn {t.turn}")) for t in saved.turns]
    _check_turns(scene, turns)
    if scene.status is not Status.OVER:
        with trying(f"state of {name}"):
            later = _played_a_little(scene if scene.started else _begun(scene))
        _check_it_can_go_on(later, f"state of {name}")

    keeps_keys = scene.status is Status.OVER and saved.keys[-1].key is not None
    keyed = _with_its_keys(scene, saved) if keeps_keys else _with_a_new_key(scene, saved)
    return Played(keyed, turns, not keeps_keys)


def _show_to_all(scene: Scene) -> None:
    clone(scene.state)  # As every order does.
    for name in (GM, SPECTATORS, *scene.scenario.side_ids):
        scene.view(Audience(name))
    scene.game.conditions(scene.view(Audience(GM)))
    forms_of(scene)


def _check_it_can_go_on(scene: Scene, called: str) -> None:
    """A rewind can make any turn's state the present one, and a seat may hold any post."""
    with trying(called):
        if scene.status is not Status.PLAYING:
            return
        each_post = [Actor(post.side, frozenset([post.id])) for post in scene.posts]
        actors = [*_actors(scene), *each_post]
        due = [(actor, prompt) for actor in actors if (prompt := _prompt(scene, actor))]
        for actor, prompt in due[:1]:
            scene.game.apply(scene.state, actor, prompt.default, KeyedDice(scene.dice_key))
    if not due:
        raise Malformed(f"The {called} cannot be played on: it is not over, and awaits nobody.")


def _begun(lobby: Scene) -> Scene:
    """With every post manned."""
    game, state = lobby.game, lobby.state
    if game.muster:
        state = game.muster.call(state, {post.id: COMPUTER for post in lobby.posts})
    state, _ = game.begin(state, KeyedDice(lobby.dice_key))
    return replace(lobby, state=state, started=True)


def _played_a_little(scene: Scene) -> Scene:
    """On default orders, as a trial."""
    for actor in _actors(scene) * _TRIAL_ROUNDS:
        if prompt := _prompt(scene, actor):
            dice = KeyedDice(scene.dice_key)
            state, _ = scene.game.apply(scene.state, actor, prompt.default, dice)
            scene = replace(scene, state=state)
    return scene


def _actors(scene: Scene) -> list[Actor]:
    return [*whole_sides(scene.game, scene.scenario), THE_GM, THE_TABLE]


def _prompt(scene: Scene, actor: Actor) -> Prompt | None:
    return scene.game.prompt(scene.view(Audience(actor.side)), actor)


def _check_turns(scene: Scene, turns: list[tuple[RawTurn, Scene]]) -> None:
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
    """Those that an earlier import left behind come first."""
    keys = [bytes.fromhex(each.key) for each in saved.keys if each.key]
    left_behind = tuple(each.hash for each in saved.keys if not each.key)
    if [*left_behind, *map(key_hash, keys)] != [each.hash for each in saved.keys]:
        raise Malformed(f"A dice key of scene {scene.number} does not match its hash.")

    notes = KeyNotes(left_behind, saved.held, is_out=True)
    return replace(scene, dice_key=keys[-1], spent_keys=tuple(keys[:-1]), key_notes=notes)


def _with_a_new_key(scene: Scene, saved: RawScene) -> Scene:
    """It is drawn afresh even at a practice table."""
    left_behind = tuple(each.hash for each in saved.keys)
    held = held_rolls(replace(scene, key_notes=KeyNotes(held=saved.held)))
    return replace(scene, dice_key=new_key(), key_notes=KeyNotes(left_behind, held))
