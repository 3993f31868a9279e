"""Validates the scenes of a file that is being imported.

A state is treated as bad input until it has been shown to every audience and played a little.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import msgspec
from msgspec import Raw, Struct

from rules import registry
from rules.core.audience import GM, SPECTATORS, THE_GM, THE_TABLE, Actor, Audience
from rules.core.contract import AnyGame, Prompt
from rules.core.dice import key_hash, new_key
from rules.core.refusals import Malformed
from rules.core.simulation.selfplay import whole_sides
from rules.core.structs import clone, parse_file
from seaboard.errors import TooLarge
from seaboard.tables.domain.handlers.gm import control_forms
from seaboard.tables.domain.room import COMPUTER
from seaboard.tables.domain.scenes import held_rolls
from seaboard.tables.domain.state import KeyNotes, Scene, Status
from seaboard.tables.storage.patches import patched
from seaboard.transfer.format import SavedState, SavedTurn, Unpacker
from seaboard.transfer.limits import MOST_TURNS
from seaboard.transfer.reading import RawScene, read_chunk

MOST_SHIPS = 500
WIDEST_MAP = 200
_DEEPEST_FLEET = 3
_TRIAL_ROUNDS = 4
_KEY_FOR_TRIALS = bytes(32)


class FileUnpacker(Unpacker):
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


def read_scene(saved: RawScene, unpacker: FileUnpacker) -> Scene:
    """Read one scene, try its state, and give it its dice keys. `read_turns` reads its turns."""
    name = f"scene {saved.number}"
    text = msgspec.json.encode(read_chunk(saved.scenario, f"scenario of {name}"))
    scenario = registry.read_scenario(text)
    game = registry.GAMES[scenario.ruleset]
    called = f"set of options for {name}"
    options = parse_file(read_chunk(saved.options, called), game.options_type, called)

    called = f"state of {name}"
    scene = Scene(
        number=saved.number,
        scenario=scenario,
        options=options,
        state=unpacker.state(game, saved.state, called),
        dice_key=_KEY_FOR_TRIALS,
        practice=saved.practice,
        started=saved.started,
    )
    _check_state(scene, called)
    _check_turns(scene, saved.turns)
    if scene.status is not Status.OVER:
        with refusing_failures(called):
            later = _play_trial_rounds(scene if scene.started else _begin_for_trial(scene))
        _check_playable(later, called)

    keeps_keys = scene.status is Status.OVER and saved.keys[-1].key is not None
    return _with_its_keys(scene, saved) if keeps_keys else _with_a_new_key(scene, saved)


def read_turns(
    saved: RawScene, scene: Scene, unpacker: FileUnpacker
) -> Iterator[tuple[SavedTurn, Scene]]:
    """Yield each of a scene's turns, with the scene as it began, once that has been tried."""
    for turn, base in with_their_bases(saved):
        called = f"state of scene {scene.number} at turn {turn.turn}"
        text = base
        if turn.patch:
            patch = msgspec.json.encode(read_chunk(turn.patch, called))
            with refusing_failures(called):
                text = Raw(patched(base, patch))

        then = replace(
            scene, state=unpacker.state(scene.game, text, called), dice_key=_KEY_FOR_TRIALS
        )
        _check_state(then, called)
        if turn.turn not in (1, then.turn):  # The first may have been passed over.
            raise Malformed(
                f"Scene {scene.number} has the state of another turn at turn {turn.turn}."
            )
        yield turn, then


def with_their_bases(saved: RawScene) -> Iterator[tuple[SavedTurn, Raw]]:
    """Yield each of a scene's turns with its own whole state, or else the one that it patches."""
    base = Raw()
    for turn in saved.turns:
        base = turn.state or base
        if not base or bool(turn.state) == bool(turn.patch):
            raise Malformed(
                f"Turn {turn.turn} of scene {saved.number} must have either a `state`, "
                "or a `patch` to an earlier turn's."
            )
        yield turn, base


def _check_state(scene: Scene, called: str) -> None:
    """Refuse a state that cannot be shown to everyone, or played on."""
    with refusing_failures(called):
        _render_all_views(scene)
    _check_playable(scene, called)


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


def _check_turns(scene: Scene, turns: list[SavedTurn]) -> None:
    """Refuse a scene whose saved turns are missing, out of order or too many."""
    name, moments = f"Scene {scene.number}", [saved.moment for saved in turns]
    if scene.started != bool(turns):
        raise Malformed(f"{name} must have turns if it has started, and only then.")
    if moments != sorted(set(moments)):
        raise Malformed(f"{name} has its turns out of order.")
    if not 0 <= scene.turn <= MOST_TURNS:
        raise TooLarge(f"{name} is past the limit of {MOST_TURNS:,} turns.")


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
