"""Checks that what was read from storage can be played. Each raises whatever the rules raise."""

from rules.core.audience import GM, SPECTATORS, THE_GM, Audience
from rules.core.simulation.selfplay import whole_sides
from seaboard.tables.domain.computer import next_due
from seaboard.tables.domain.room import Room
from seaboard.tables.domain.state import Scene, Status, Table
from seaboard.tables.domain.views import EncodedView, views_of


def validate_scene(scene: Scene) -> None:
    """Build every audience's view of a scene, and every side's prompt."""
    for name in (GM, SPECTATORS, *scene.scenario.side_ids):
        scene.view(Audience(name))
    if scene.status is Status.PLAYING:
        for actor in (*whole_sides(scene.game, scene.scenario), THE_GM):
            scene.game.prompt(scene.view(Audience(actor.side)), actor)


def validate_table(table: Table) -> dict[str, EncodedView]:
    """Work out all that a hub needs of a table, and return each audience's view."""
    next_due(table)
    return views_of(table)


def validate_room(room: Room) -> None:
    """Raise `ValueError` if a room's host has no seat.

    Every field has a default, so a room that has lost its contents would still decode.
    """
    if room.host not in room.seats:
        raise ValueError("The room's host has no seat")
