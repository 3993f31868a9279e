"""One ship as the computer sees her, and which of its wishes it may make into orders."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from msgspec.structs import asdict, replace

from rules.core.audience import Actor
from rules.core.contract import Level
from rules.core.refusals import Illegal
from rules.voyage.account import Account
from rules.voyage.captain.wake import Wake
from rules.voyage.captain.waters import Waters
from rules.voyage.commands.helm import Helm, ShipOrders
from rules.voyage.ship import Ship
from rules.voyage.terms import Job
from rules.voyage.view import View

_NO_ORDERS = asdict(ShipOrders())


@dataclass(frozen=True)
class Bridge:
    view: View
    actor: Actor
    ship: Ship
    level: Level
    rng: Random

    @property
    def account(self) -> Account:
        return self.view.accounts[self.actor.side]

    @property
    def is_skilled(self) -> bool:
        return self.level is Level.SKILLED

    @property
    def is_asked(self) -> bool:
        return any(self.holds(job) and self.awaits(job) for job in Job)

    @cached_property
    def wake(self) -> Wake:
        return Wake.of(self.ship)

    @cached_property
    def waters(self) -> Waters:
        return Waters(self.account, self.ship, self.wake, wary=self.is_skilled)

    def holds(self, job: Job) -> bool:
        return job.aboard(self.ship.id) in self.actor.posts

    def awaits(self, job: Job) -> bool:
        return job.aboard(self.ship.id) in self.account.awaited

    def lawful(self, wishes: Iterable[ShipOrders]) -> ShipOrders:
        """Each wish in turn is added if the rules, and the posts that are held, allow it."""
        orders = ShipOrders()
        for wish in wishes:
            given = {key: value for key, value in asdict(wish).items() if value != _NO_ORDERS[key]}
            if given and self._allows(more := replace(orders, **given)):
                orders = more
        return orders

    def _allows(self, orders: ShipOrders) -> bool:
        try:
            Helm(self.account, self.ship, self.actor, self.view.weather).give(orders)
        except Illegal:
            return False
        return True
