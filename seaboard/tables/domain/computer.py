"""Finds the next order that a computer captain or the table itself has to give, and chooses it."""

import hmac
import logging
from dataclasses import dataclass
from random import Random

from rules.core.audience import GM, THE_GM, THE_TABLE, Actor, Audience
from rules.core.contract import Command, Level
from rules.core.simulation.selfplay import default_command
from seaboard.logs import log_once
from seaboard.tables.domain.room import COMPUTER
from seaboard.tables.domain.state import Status, Table

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class DueOrder:
    """An order that a computer captain, or the table itself, has to give."""

    table: Table
    actor: Actor
    step: str

    @property
    def command_id(self) -> str:
        """Return a predictable id, so that no restart or second process can make it act twice."""
        return f"{self.step}/{self.actor.side}/{self.table.room.revisions[self.actor.side]}"

    @property
    def is_automatic(self) -> bool:
        """Return whether the table itself gives the order, which then needs no captain."""
        return self.actor.side == GM

    def still_stands(self, table: Table) -> bool:
        """Return whether the same posts are asked the same thing at the table as it is now."""
        now = next_due(table)
        if now is None or (now.actor, now.step) != (self.actor, self.step):
            return False
        return table.scene.view(self._audience) == self.table.scene.view(self._audience)

    def think(self) -> Command:
        """Choose the order. If the captain fails, return the default so that play goes on."""
        game, view = self.table.scene.game, self.table.scene.view(self._audience)
        if self.is_automatic:
            return default_command(game, view, self.actor)

        level = self.table.computer_level(self.actor.side) or Level.SKILLED
        try:
            command = game.captain(view, self.actor, level, self._rng())
            game.preview(view, self.actor, command)
        except Exception:
            log_once(logger, f"The computer captain failed in {self.table.scene.scenario.id}")
            return default_command(game, view, self.actor)
        return command

    def _rng(self) -> Random:
        label = f"captain/{self.step}/{self.actor.side}"
        return Random(hmac.digest(self.table.scene.dice_key, label.encode(), "sha256"))

    @property
    def _audience(self) -> Audience:
        return Audience(self.actor.side)


def next_due(table: Table) -> DueOrder | None:
    """Return the next order that the computer or the table has to give, if there is one."""
    if table.status is not Status.PLAYING or table.room.archived:
        return None

    sides = table.scene.scenario.side_ids if COMPUTER in table.room.holders.values() else []
    actors = [table.actor(COMPUTER, side) for side in sides]
    actors += [THE_TABLE] if table.room.all_seeing_gms else [THE_TABLE, THE_GM]
    for actor in actors:
        audience = Audience(actor.side)
        if actor.posts.intersection(table.scene.view(audience).awaited):
            return DueOrder(table, actor, table.scene.step(audience))
    return None


def next_follow_up(before: Table, table: Table) -> DueOrder | None:
    """Return the automatic order, if any, that the table gives at once after a command.

    The command's sender then finds the step resolved. Follow-ups stop at a new turn, so that turns
    which need nobody pass at a pace that can be watched.
    """
    then, now = before.scene, table.scene
    due = next_due(table) if (now.number, now.turn) == (then.number, then.turn) else None
    if not (due and due.is_automatic):
        return None
    was_due = next_due(before)
    is_idling = was_due and (was_due.actor, was_due.step) == (due.actor, due.step)
    return None if is_idling else due
