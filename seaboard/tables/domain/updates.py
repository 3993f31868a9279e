"""Turning a change into each audience's update: a patch to its view, and new log entries."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec

from rules.core.audience import GM, SPECTATORS
from rules.core.events import Event
from rules.core.structs import cached_property
from seaboard.tables.domain import computer
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers import clocks, play
from seaboard.tables.domain.merge_patches import PatchCache
from seaboard.tables.domain.room import GRANTED, Room, whisper_log
from seaboard.tables.domain.spectators import advance_delayed_spectators, reset_granted_log
from seaboard.tables.domain.state import Plain
from seaboard.tables.domain.views import NO_VIEW, EncodedView, Views, views_of


@dataclass(frozen=True)
class AudienceUpdate:
    """An update for one audience, or only entries for a log that has no view of its own."""

    log_name: str
    log: list[Plain]
    rev: int = 0
    view: EncodedView = NO_VIEW
    patch: Plain = field(default_factory=dict)

    @cached_property
    def encoded_log(self) -> list[str]:
        """Return each entry's JSON, which is both stored and sent."""
        return [msgspec.json.encode(entry).decode() for entry in self.log]


def build_updates(change: Change, views: Views, at: str) -> list[AudienceUpdate]:
    """Return the updates for a command, and for each step that the table then takes by itself.

    `views` holds each audience's view before the command. The automatic steps are applied to the
    change here. Each has updates of its own, so an audience gets the same ones whether or not the
    steps were held up.
    """
    reset_granted_log(change)
    updates = _flush_events(change, views, at)
    while due := computer.next_follow_up(change.before, change.table):
        play.apply_order(change, due.actor, due.think())
        readers = ((change.room.reader_of(each.log_name), each.view) for each in updates)
        latest = {name: view for name, view in readers if name}
        updates += _flush_events(change, {**views, **latest}, at)
    return updates


def build_notice_updates(change: Change, at: str) -> list[AudienceUpdate]:
    """Return only what a change has announced, for a damaged table, which has no views."""
    room, entries_by_log, updates = change.room, defaultdict(list), []
    for pending in change.pending:
        for name in pending.logs if room.spectators_see_all else pending.logs - {GRANTED}:
            entries_by_log[name].append({"turn": change.scene.turn, **_log_entry(pending.event)})
    for name, entries in entries_by_log.items():
        updates.append(AudienceUpdate(name, _number_entries(room, name, entries, at)))
    return updates


def _log_entry(event: Event) -> Plain:
    entry: Plain = msgspec.to_builtins(event)
    entry.pop("version_for", None)
    return entry


def _flush_events(change: Change, views: Views, at: str) -> list[AudienceUpdate]:
    """Return an update for each audience that can tell that something has happened.

    It brings the clocks up to date, and counts up those audiences' revisions and logs.
    """
    entries_by_log, room = _take_entries_by_log(change), change.room
    clocks.update_countdowns(change, at)
    updates = _public_log_updates(change, entries_by_log[SPECTATORS], views, at)
    patches: PatchCache = {}
    for audience, view in views_of(change.table, views).items():
        patch = views.get(audience, NO_VIEW).patch_to(view, patches)
        turn = (view if change.needs_full_state else views.get(audience, view)).turn
        name = room.log_name(audience)
        entries = [{"turn": turn, **each} for each in entries_by_log[name]]
        log = _number_entries(room, name, entries, at)
        if patch or log:
            room.revisions[name] = room.revisions.get(name, 0) + 1
            room.last_news[audience] = at
            updates.append(AudienceUpdate(name, log, room.revisions[name], view, patch))
    return updates + _whisper_updates(change, entries_by_log, at)


def _take_entries_by_log(change: Change) -> dict[str, list[Plain]]:
    """Remove the pending events, and return them by log.

    Delayed spectators get the game's events later.
    """
    entries_by_log = defaultdict(list, {GRANTED: advance_delayed_spectators(change)})
    for pending in change.pending:
        entry = _log_entry(pending.event)
        is_too_soon = pending.is_game_event and change.delayed_scene
        for name in pending.logs - {GRANTED} if is_too_soon else pending.logs:
            entries_by_log[name].append(entry)
    change.pending = []
    return entries_by_log


def _number_entries(room: Room, name: str, entries: list[Plain], at: str) -> list[Plain]:
    before = room.log_lengths.get(name, 0)
    room.log_lengths[name] = before + len(entries)
    return [{**entry, "n": n, "at": at} for n, entry in enumerate(entries, before + 1)]


def _whisper_updates(
    change: Change, entries_by_log: Mapping[str, list[Plain]], at: str
) -> list[AudienceUpdate]:
    """Return an update for each seat that has new whispers.

    A whisper has no revision. It says which entry of its recipient's log it came `after`.
    """
    room, updates = change.room, []
    for seat in room.seats.values():
        name = whisper_log(seat.number)
        if entries := entries_by_log.get(name):
            after = room.log_lengths[room.log_name(seat.audience)]
            place = {"turn": change.scene.turn, "after": after}
            log = _number_entries(room, name, [each | place for each in entries], at)
            updates.append(AudienceUpdate(name, log))
    return updates


def _public_log_updates(
    change: Change, entries: list[Plain], views: Views, at: str
) -> list[AudienceUpdate]:
    """Keep the spectators' public log up to date while they are reading the granted one."""
    if not (entries and change.room.spectators_see_all):
        return []
    turn = change.scene.turn if change.needs_full_state else views[GM].turn
    log = _number_entries(change.room, SPECTATORS, [{"turn": turn, **each} for each in entries], at)
    return [AudienceUpdate(SPECTATORS, log)]
