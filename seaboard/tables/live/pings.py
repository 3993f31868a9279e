"""Pings on the chart."""

from rules.core.audience import SPECTATORS
from seaboard.tables.live.frames import Point, Pointed
from seaboard.tables.live.watcher import Watcher
from seaboard.tables.room import talk
from seaboard.tables.room.table import Table


def ping_frames(table: Table, pointer: Watcher, point: Point) -> dict[str, str]:
    """A frame for each audience that hears the ping, and can place it on its own chart."""
    seat, scene = table.room.current(pointer.seat), table.scene
    only, chart = talk.circle(table, seat, point.to), table.audience(pointer.you.audience)
    hearers = set(talk.hearers(table, seat, point.to)).intersection(table.audiences)
    if table.behind:  # A ping is about the present, which those spectators have yet to see.
        hearers = {name for name in hearers if (name == SPECTATORS) == (chart.name == SPECTATORS)}
    return {
        name: Pointed(seat.number, seat.name, seat.side, only, *spot).encoded()
        for name in hearers
        if (spot := scene.game.translate(scene.state, point.spot, chart, table.audience(name)))
    }
