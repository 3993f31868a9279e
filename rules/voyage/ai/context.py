"""One ship as the computer sees her, and which of its proposed orders it may give."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from msgspec.structs import asdict, replace

from rules.core.audience import Actor
from rules.core.contract import Level
from rules.core.refusals import Illegal
from rules.core.structs import cached_property
from rules.voyage.ai.routes import Waters
from rules.voyage.ai.wake import Wake
from rules.voyage.model.enums import Job
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.orders import ShipOrders
from rules.voyage.model.ship import Ship
from rules.voyage.play.ship_orders import with_orders
from rules.voyage.play.view import View

_NO_ORDERS = asdict(ShipOrders())


@dataclass(frozen=True)
class ShipContext:
    """What the computer has to go on while it decides one ship's orders."""

    view: View
    actor: Actor
    ship: Ship
    level: Level
    rng: Random

    @property
    def knowledge(self) -> SideKnowledge:
        return self.view.accounts[self.actor.side]

    @property
    def is_skilled(self) -> bool:
        return self.level is Level.SKILLED

    @property
    def is_asked(self) -> bool:
        """Return whether any of the computer's posts aboard her is awaited."""
        return any(self.holds(job) and self.awaits(job) for job in Job)

    @cached_property
    def wake(self) -> Wake:
        return Wake.of(self.ship)

    @cached_property
    def waters(self) -> Waters:
        return Waters(self.knowledge, self.ship, self.wake, wary=self.is_skilled)

    def holds(self, job: Job) -> bool:
        """Return whether the computer holds a job aboard her."""
        return job.aboard(self.ship.id) in self.actor.posts

    def awaits(self, job: Job) -> bool:
        """Return whether a job aboard her is awaited, whoever holds it."""
        return job.aboard(self.ship.id) in self.knowledge.awaited

    def legal_orders(self, proposals: Iterable[ShipOrders]) -> ShipOrders:
        """Merge the proposals in turn, keeping each that the rules and the posts held allow."""
        orders = ShipOrders()
        for proposal in proposals:
            given = {key: to for key, to in asdict(proposal).items() if to != _NO_ORDERS[key]}
            if given and self._allows(more := replace(orders, **given)):
                orders = more
        return orders

    def _allows(self, orders: ShipOrders) -> bool:
        try:
            with_orders(self.ship, orders, self.knowledge, self.actor, self.view.weather)
        except Illegal:
            return False
        return True
