"""The GM's commands in any game: overruling, pausing, ending, rewinding and keeping notes."""

from dataclasses import replace

import msgspec
from msgspec import Struct

from rules.core.audience import GM, Audience
from rules.core.contract import Result
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.forms import Field, fields_of
from rules.core.gm.controls import Form, GmControl, with_changes
from rules.core.refusals import Malformed
from seaboard.errors import Conflict
from seaboard.tables.domain import commands, permissions, scenes
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers.play import conclude
from seaboard.tables.domain.room import Seat
from seaboard.tables.domain.state import Scene, Status


def overrule(change: Change, seat: Seat, command: commands.Overrule) -> None:
    """Add, change or remove something with one of the game's GM controls.

    In the lobby, only the GM's log records it. Otherwise, whoever joined later could read of a ship
    that was on the chart for a moment before she was concealed.
    """
    permissions.require_all_seeing_gm(seat, "overrule")
    scene = change.scene
    if scene.status is Status.OVER:
        raise Conflict("The game is over. Rewind it first.")
    if command.piece not in scene.game.gm_controls:
        raise Malformed(f"`piece` is one of {', '.join(scene.game.gm_controls)}.")

    control = scene.game.gm_controls[command.piece]
    state, events = _apply_control(control, scene.state, command, scene.new_dice())
    change.advance(state, events if scene.started else _for_the_gm_alone(events))


def _for_the_gm_alone(events: list[Event]) -> list[Event]:
    heard = filter(Audience(GM).hears, events)
    return [msgspec.structs.replace(event, version_for=(GM,)) for event in heard]


def _apply_control(
    control: GmControl[Struct, Form], state: Struct, command: commands.Overrule, dice: Dice
) -> tuple[Struct, list[Event]]:
    present = control.read(state)
    if command.key is None and not command.remove and control.add and control.blank:
        return control.add(state, with_changes(control.blank(state), command.changes), dice)

    is_unique = len(present) == 1 and not control.remove
    key = command.key or (next(iter(present)) if is_unique else "")
    if key not in present:
        raise Malformed(f"`key` is one of {', '.join(present) or 'none: there are none'}.")
    if not command.remove:
        return control.change(state, key, with_changes(present[key], command.changes), dice)
    if control.remove is None:
        raise Malformed(f"The {command.piece} cannot be removed - at `remove`.")
    return control.remove(state, key, dice)


def pause(change: Change, seat: Seat, command: commands.Pause) -> None:
    """Pause or resume the game."""
    permissions.require_gm(seat, "pause the game")
    permissions.require_playing(change.scene)
    if change.room.paused != command.paused:
        change.room.paused = command.paused
        change.emit_ruling(f"{seat.name} {'pauses' if command.paused else 'resumes'} the game.")


def end_scene(change: Change, seat: Seat, command: commands.EndScene) -> None:
    """End the game now, with or without a winner."""
    permissions.require_gm(seat, "end the scene")
    scene = change.scene
    permissions.require_playing(scene)
    if command.winner:
        permissions.require_side_in_play(scene, command.winner)

    outcome = f"Victory to {scene.side_name(command.winner)}." if command.winner else ""
    words, ending = " ".join(command.text.split()), f"{seat.name} ends the scene."
    stop = "." if words and outcome and words[-1].isalnum() else ""
    text = f"{words or ending}{stop} {outcome}".strip()
    if words:
        change.emit_ruling(ending)
    conclude(change, Result(text, command.winner, None if command.winner else "The end"))


def rewind(change: Change, seat: Seat, command: commands.Rewind) -> None:
    """Take the game back to the start of a turn.

    It gets a new dice key, so that nobody can foresee the dice from what was abandoned.
    """
    permissions.require_gm(seat, "rewind")
    scene = change.scene
    if not scene.started:
        raise Conflict("The game has not started.")
    if not 1 <= command.turn <= scene.turn:
        raise Malformed(f"`turn` is from 1 to {scene.turn}.")

    state = scene.game.rewound(change.archive.scene_at(scene, command.turn).state, scene.state)
    change.scene = scenes.with_new_key(replace(scene, state=state))
    if change.scene.status is Status.OVER:
        raise Conflict(f"The game was over as turn {command.turn} began. Go further back.")

    when = change.scene.turn_name
    change.emit_fresh_start(f"{seat.name} rewinds the game to the start of {when}.")


def rewind_damaged(change: Change, seat: Seat) -> None:
    """Resume a damaged table, which has been read as of a sound turn or as it was set up."""
    scene = change.scene
    if scene.started:
        change.scene = scenes.with_new_key(scene)
        when = scene.turn_name
        change.emit_fresh_start(f"{seat.name} rewinds the damaged game to the start of {when}.")
    else:
        change.scene = replace(scene)  # Only a scene that has been replaced is stored.
        change.announce(f"{seat.name} sets the damaged game up again.")


def show_all(change: Change, seat: Seat, command: commands.ShowAll) -> None:
    """Let everyone replay a finished scene, and any battles of it, with every secret shown."""
    permissions.require_gm(seat, "show everything")
    room, number = change.room, command.scene or change.scene.number
    if number in room.past and not room.is_waiting(number):
        room.past[number].all_shown = True
    elif number == change.scene.number and change.scene.status is Status.OVER:
        room.all_shown = True
    else:
        raise Conflict("Only a scene that is over can be shown to all.")
    for battle in room.past.values():
        battle.all_shown |= battle.voyage == number
    change.announce(f"{seat.name} lets everyone replay scene {number} with everything shown.")


def set_notes(change: Change, seat: Seat, command: commands.SetNotes) -> None:
    """Replace the GM's notes, unless they have changed since the sender read them."""
    permissions.require_all_seeing_gm(seat, "keep notes")
    if command.was is not None and change.room.notes not in (command.was, command.text):
        raise Conflict("The notes were changed elsewhere while you were typing.")
    change.room.notes = command.text


class ControlForms(Struct, omit_defaults=True):
    """One GM control, described for the page's form."""

    title: str
    fields: list[Field]
    present: dict[str, Form]
    blank: Form | None = None
    removable: bool = False


def control_forms(scene: Scene) -> dict[str, ControlForms]:
    """Return the fields and present values of each of the game's GM controls, by its name."""
    return {
        name: _forms_of(control, scene.state) for name, control in scene.game.gm_controls.items()
    }


def _forms_of(control: GmControl[Struct, Form], state: Struct) -> ControlForms:
    listed = control.choices(state) if control.choices else {}
    fields = [
        msgspec.structs.replace(field, kind="choice", choices=tuple(listed[field.name].items()))
        if field.name in listed
        else field
        for field in fields_of(control.form)
    ]
    blank = control.blank(state) if control.blank else None
    return ControlForms(
        control.title, fields, dict(control.read(state)), blank, bool(control.remove)
    )
