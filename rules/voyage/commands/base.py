"""What every command of a voyage has: who may give it and when, its judging, and its effect."""

from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import asdict

from rules.core.audience import GM, Actor
from rules.core.contract import Command, Sender
from rules.core.refusals import Illegal, Malformed
from rules.voyage import rulebook
from rules.voyage.day.today import Today
from rules.voyage.ship import Ship
from rules.voyage.state import Phase
from rules.voyage.terms import Job
from rules.voyage.view import Truth, View


class Accepted(Struct):
    """The preview of a command that has nothing to foresee."""


class Order(Command):
    in_lobby: ClassVar[bool] = False
    in_play: ClassVar[bool] = True
    after_the_end: ClassVar[bool] = False

    def judge(self, view: View, actor: Actor) -> None:
        """Raises `Illegal`, on the strength of the view alone."""

    def foresee(self, view: View, actor: Actor) -> Struct:
        return Accepted()

    def carry_out(self, today: Today, actor: Actor) -> None:
        raise NotImplementedError

    def check_occasion(self, view: View, actor: Actor) -> None:
        giver = Sender.GM if actor.side == GM else Sender.SIDE
        if giver not in self.senders:
            who = "the GM" if giver is Sender.SIDE else "a ship's own officers"
            raise Illegal(f"That is for {who} to do.", rulebook.POSTS)

        if view.result and not self.after_the_end:
            raise Illegal("The voyage is over.", rulebook.DAY)
        if view.step == Phase.LOBBY and not self.in_lobby:
            raise Illegal("The voyage has not begun.", rulebook.DAY)
        if view.step != Phase.LOBBY and not view.result and not self.in_play:
            when = "before the voyage begins" if self.in_lobby else "once the voyage is over"
            raise Illegal(f"That can be done only {when}.", rulebook.DAY)


class Ruling(Order):
    """The GM's."""

    senders = Sender.GM
    any_time = True
    in_lobby = True

    def changes(self) -> dict[str, Any]:
        """Return the fields that were given, other than `key`. Refuse a command with none."""
        given = {name: to for name, to in asdict(self).items() if to is not None and name != "key"}
        if not given:
            names = ", ".join(f"`{name}`" for name in self.__struct_fields__ if name != "key")
            raise Malformed(f"Nothing was changed. Give any of {names}.")
        return given


def truth_of(view: View) -> Truth:
    assert view.truth is not None
    return view.truth


def ship_of(view: View, ship_id: str) -> Ship:
    """A side's view holds only its own ships."""
    for account in view.accounts.values():
        if ship := account.ships.get(ship_id):
            if ship.lost:
                raise Illegal(f"{ship.name} is lost.", rulebook.REPAIRS)
            return ship
    raise Illegal(f"You have no ship {ship_id[:40]!r}.", rulebook.POSTS)


def check_side(view: View, side: str | None) -> None:
    if side not in view.accounts:
        raise Illegal(f"`side` is one of {', '.join(view.accounts)}.", rulebook.POSTS)


def check_post(actor: Actor, ship: Ship, job: Job, deed: str) -> None:
    if actor.side != GM and job.aboard(ship.id) not in actor.posts:
        raise Illegal(f"It is for {ship.name}'s {job} to {deed}.", rulebook.POSTS)
