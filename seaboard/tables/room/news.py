"""What a change means to each audience."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from rules.core.audience import GM, SPECTATORS
from rules.core.events import Event
from seaboard.tables.room import clocks, computer, play
from seaboard.tables.room.archive import GRANTED
from seaboard.tables.room.change import Change
from seaboard.tables.room.delay import keep_behind
from seaboard.tables.room.patch import Patches, merge_patch
from seaboard.tables.room.table import PUBLIC, Room, ear_of
from seaboard.tables.room.view import Plain, views_of


@dataclass(frozen=True)
class News:
    audience: str
    rev: int
    view: Plain
    patch: Plain
    log: list[Plain]


def publish(change: Change, views: Mapping[str, Plain], at: str) -> list[News]:
    """The news of a command, and then of each step that the table takes because of it.

    The steps are told apart, so an audience gets the same updates whether or not they were held up.
    """
    news = _tell(change, views, at)
    while due := computer.follow_up(change.before, change.table):
        play.order(change, due.actor, due.think())
        news += _tell(change, {**views, **{each.audience: each.view for each in news}}, at)
    return news


def _entry(event: Event) -> Plain:
    entry: Plain = msgspec.to_builtins(event)
    entry.pop("version_for", None)
    return entry


def _tell(change: Change, views: Mapping[str, Plain], at: str) -> list[News]:
    """Count up the revision and log of each audience that can tell that something happened."""
    heard, room = _heard(change), change.room
    clocks.keep_time(change, at)
    news = _for_the_record(change, heard[PUBLIC], views, at)
    patches: Patches = {}
    for name, view in views_of(change.table).items():
        patch = merge_patch(views[name], view, patches) if name in views else view
        turn = (view if change.afresh else views.get(name, view))["turn"]
        log = _numbered(room, name, [{"turn": turn, **each} for each in heard.pop(name, [])], at)
        if patch or log:
            room.revisions[name] = room.revisions.get(name, 0) + 1
            room.last_news[name] = at
            news.append(News(name, room.revisions[name], view, patch, log))
    return news + _whispers(change, heard, at)


def _heard(change: Change) -> dict[str, list[Plain]]:
    """Spectators who are behind get the game's events later, from the stored log."""
    heard = defaultdict(list, {SPECTATORS: [each | GRANTED for each in keep_behind(change)]})
    for told in change.told:
        entry = _entry(told.event)
        for name in told.audiences:
            if not (name == SPECTATORS and told.of_the_game and change.room.spectators_see_all):
                heard[name].append(entry)
            elif not change.behind:
                heard[name].append(entry | GRANTED)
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
            place = {"turn": change.scene.turn, "after": room.log_lengths[seat.audience]}
            log = _numbered(room, ear_of(seat.number), [each | place for each in entries], at)
            news.append(News(ear_of(seat.number), 0, {}, {}, log))
    return news


def _for_the_record(
    change: Change, entries: list[Plain], views: Mapping[str, Plain], at: str
) -> list[News]:
    """What a replay gives spectators who are no longer granted everything."""
    if not entries:
        return []
    turn = change.scene.turn if change.afresh else views[GM]["turn"]
    place = {"turn": turn, "after": change.room.log_lengths[SPECTATORS]}
    return [
        News(
            PUBLIC,
            0,
            {},
            {},
            _numbered(change.room, PUBLIC, [place | each for each in entries], at),
        )
    ]
