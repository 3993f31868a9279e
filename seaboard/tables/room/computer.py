"""When a computer captain has an order to give, and what it is."""

import hmac
from dataclasses import dataclass
from random import Random

from rules.core.audience import Actor, Audience
from rules.core.contract import Command
from seaboard.tables.room.table import COMPUTER, Status, Table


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
        scene, side = self.table.scene, self.actor.side
        level = self.table.computer_level(side)
        assert level is not None
        rng = Random(hmac.digest(scene.dice_key, f"captain/{self.step}/{side}".encode(), "sha256"))
        return scene.game.captain(scene.view(self._audience), self.actor, level, rng)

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
