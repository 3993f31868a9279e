"""What a change means to each audience."""

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from seaboard.tables.room.change import Change
from seaboard.tables.room.patch import merge_patch
from seaboard.tables.room.view import Plain, views_of


@dataclass(frozen=True)
class News:
    view: Plain
    patch: Plain
    log: list[Plain]


def publish(change: Change, views: Mapping[str, Plain], at: str) -> dict[str, News]:
    """Count up the revision and log of each audience that can tell that something happened."""
    table, room = change.table, change.room
    entries = [(told.audiences, msgspec.to_builtins(told.event)) for told in change.told]

    news = {}
    for name, view in views_of(table).items():
        patch = merge_patch(views.get(name, {}), view)
        turn = views.get(name, view)["turn"]
        heard = [entry for audiences, entry in entries if name in audiences]
        first = room.log_lengths.get(name, 0) + 1
        log = [{"turn": turn, **entry, "n": n, "at": at} for n, entry in enumerate(heard, first)]

        if patch or log:
            room.revisions[name] = room.revisions.get(name, 0) + 1
            room.log_lengths[name] = first - 1 + len(log)
            news[name] = News(view, patch, log)
    return news
