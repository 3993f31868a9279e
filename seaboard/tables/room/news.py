"""What a change means to each audience."""

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from rules.core.events import Event
from seaboard.tables.room import computer, play
from seaboard.tables.room.change import Change
from seaboard.tables.room.patch import Patches, merge_patch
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
    table, room = change.table, change.room
    entries = [(told.audiences, _entry(told.event)) for told in change.told]
    change.told = []

    news = []
    patches: Patches = {}
    for name, view in views_of(table).items():
        patch = merge_patch(views[name], view, patches) if name in views else view
        turn = views.get(name, view)["turn"]
        heard = [entry for audiences, entry in entries if name in audiences]
        first = room.log_lengths.get(name, 0) + 1
        log = [{"turn": turn, **entry, "n": n, "at": at} for n, entry in enumerate(heard, first)]

        if patch or log:
            room.revisions[name] = room.revisions.get(name, 0) + 1
            room.log_lengths[name] = first - 1 + len(log)
            news.append(News(name, room.revisions[name], view, patch, log))
    return news
