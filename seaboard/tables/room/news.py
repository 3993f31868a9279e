"""What a change means to each audience."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from rules.core.audience import GM, SPECTATORS
from rules.core.events import Event
from seaboard.tables.room import clocks, computer, play
from seaboard.tables.room.change import Change
from seaboard.tables.room.grant import keep_behind, reset_granted_log
from seaboard.tables.room.patch import Patches, merge_patch
from seaboard.tables.room.table import GRANTED, Room, ear_of
from seaboard.tables.room.view import Plain, views_of


@dataclass(frozen=True)
class News:
    """An update for one audience, or only entries for a log that has no view of its own."""

    log_name: str
    rev: int
    view: Plain
    patch: Plain
    log: list[Plain]


def publish(change: Change, views: Mapping[str, Plain], at: str) -> list[News]:
    """The news of a command, and then of each step that the table takes because of it.

    The steps are told apart, so an audience gets the same updates whether or not they were held up.
    """
    reset_granted_log(change)
    news = _tell(change, views, at)
    while due := computer.follow_up(change.before, change.table):
        play.order(change, due.actor, due.think())
        readers = ((change.room.reader_of(each.log_name), each.view) for each in news)
        news += _tell(change, {**views, **{name: view for name, view in readers if name}}, at)
    return news


def notices(change: Change, at: str) -> list[News]:
    """Return only what a change has announced, for a damaged table, which has no views."""
    room, heard, news = change.room, defaultdict(list), []
    for told in change.told:
        for name in told.logs if room.spectators_see_all else told.logs - {GRANTED}:
            heard[name].append({"turn": change.scene.turn, **_entry(told.event)})
    for name, entries in heard.items():
        news.append(News(name, 0, {}, {}, _numbered(room, name, entries, at)))
    return news


def _entry(event: Event) -> Plain:
    entry: Plain = msgspec.to_builtins(event)
    entry.pop("version_for", None)
    return entry


def _tell(change: Change, views: Mapping[str, Plain], at: str) -> list[News]:
    """Count up the revision and log of each audience that can tell that something happened."""
    heard, room = _heard(change), change.room
    clocks.keep_time(change, at)
    news = _kept_for_later(change, heard[SPECTATORS], views, at)
    patches: Patches = {}
    for audience, view in views_of(change.table).items():
        patch = merge_patch(views[audience], view, patches) if audience in views else view
        turn = (view if change.afresh else views.get(audience, view))["turn"]
        name = room.log_name(audience)
        log = _numbered(room, name, [{"turn": turn, **each} for each in heard[name]], at)
        if patch or log:
            room.revisions[name] = room.revisions.get(name, 0) + 1
            room.last_news[audience] = at
            news.append(News(name, room.revisions[name], view, patch, log))
    return news + _whispers(change, heard, at)


def _heard(change: Change) -> dict[str, list[Plain]]:
    """Sort what has been told by log. Spectators who are behind get the game's events later."""
    heard = defaultdict(list, {GRANTED: keep_behind(change)})
    for told in change.told:
        entry = _entry(told.event)
        is_too_soon = told.of_the_game and change.behind
        for name in told.logs - {GRANTED} if is_too_soon else told.logs:
            heard[name].append(entry)
    change.told = []
    return heard


def _numbered(room: Room, name: str, entries: list[Plain], at: str) -> list[Plain]:
    before = room.log_lengths.get(name, 0)
    room.log_lengths[name] = before + len(entries)
    return [{**entry, "n": n, "at": at} for n, entry in enumerate(entries, before + 1)]


def _whispers(change: Change, heard: Mapping[str, list[Plain]], at: str) -> list[News]:
    """Each has no revision, and says which entry of its hearer's log it came `after`."""
    room, news = change.room, []
    for seat in room.seats.values():
        if entries := heard.get(ear_of(seat.number)):
            after = room.log_lengths[room.log_name(seat.audience)]
            place = {"turn": change.scene.turn, "after": after}
            log = _numbered(room, ear_of(seat.number), [each | place for each in entries], at)
            news.append(News(ear_of(seat.number), 0, {}, {}, log))
    return news


def _kept_for_later(
    change: Change, entries: list[Plain], views: Mapping[str, Plain], at: str
) -> list[News]:
    """Keep up the spectators' public log while they are reading the granted one."""
    if not (entries and change.room.spectators_see_all):
        return []
    turn = change.scene.turn if change.afresh else views[GM]["turn"]
    log = _numbered(change.room, SPECTATORS, [{"turn": turn, **each} for each in entries], at)
    return [News(SPECTATORS, 0, {}, {}, log)]
