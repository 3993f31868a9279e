"""When a computer captain has an order to give, and what it is."""

import hmac
import logging
from dataclasses import dataclass
from random import Random

from rules.core.audience import Actor, Audience
from rules.core.contract import Command, Level
from seaboard.tables.room.table import COMPUTER, Status, Table

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Due:
    table: Table
    actor: Actor
    step: str

    @property
    def command_id(self) -> str:
        """Predictable, so that a restart or a second process cannot make it act twice."""
        return f"{self.step}/{self.actor.side}/{self.table.room.revisions[self.actor.side]}"

    def still_stands(self, table: Table) -> bool:
        """Whether, at the table as it is now, the same posts are still awaited."""
        now = next_due(table)
        return now is not None and (now.actor, now.step) == (self.actor, self.step)

    def think(self) -> Command:
        """A captain that fails must not hold up the game, so it gives the default order."""
        game, view = self.table.scene.game, self.table.scene.view(self._audience)
        level = self.table.computer_level(self.actor.side) or Level.SKILLED
        try:
            command = game.captain(view, self.actor, level, self._rng())
            game.preview(view, self.actor, command)
        except Exception:
            logger.exception("The computer captain failed in %s", self.table.scene.scenario.id)
            prompt = game.prompt(view, self.actor)
            if prompt is None:
                raise
            return prompt.default
        return command

    def _rng(self) -> Random:
        label = f"captain/{self.step}/{self.actor.side}"
        return Random(hmac.digest(self.table.scene.dice_key, label.encode(), "sha256"))

    @property
    def _audience(self) -> Audience:
        return Audience(self.actor.side)


def next_due(table: Table) -> Due | None:
    if table.scene.status is not Status.PLAYING:
        return None
    for side in table.scene.scenario.side_ids:
        actor = table.actor(COMPUTER, side)
        if actor.posts.intersection(table.scene.view(Audience(side)).awaited):
            return Due(table, actor, table.scene.step(Audience(side)))
    return None
