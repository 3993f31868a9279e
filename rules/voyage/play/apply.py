"""How a command is carried out: it is validated on its sender's view, and applied to the state.

Every command is a subclass of `VoyageCommand`. The officers' are in `commands.py`, `chartwork.py`
and `fitting_out.py`, and the GM's are in `gm_decisions.py` and `gm/`.
"""

from typing import Any, ClassVar

from msgspec.structs import asdict

from rules.core.audience import GM, Actor, Audience
from rules.core.contract import Command, Sender
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.refusals import Illegal, Malformed
from rules.voyage.model import citations
from rules.voyage.model.enums import Job
from rules.voyage.model.ship import Ship
from rules.voyage.model.state import Phase, State
from rules.voyage.play.view import View, view_without_choices
from rules.voyage.visibility.context import CommandContext


class VoyageCommand(Command):
    """The base of every command. Its class variables say when it may be given."""

    in_lobby: ClassVar[bool] = False
    in_play: ClassVar[bool] = True
    after_the_end: ClassVar[bool] = False

    def validate(self, view: View, actor: Actor) -> None:
        """Raise `Illegal` if the rules forbid the command, judging on the view alone."""

    def apply(self, context: CommandContext, actor: Actor) -> None:
        """Carry out the validated command on the context's state."""
        raise NotImplementedError

    def check_sender_and_phase(self, view: View, actor: Actor) -> None:
        """Raise `Illegal` if this actor may not give the command, or not at this time."""
        sender = Sender.GM if actor.side == GM else Sender.SIDE
        if sender not in self.senders:
            who = "the GM" if sender is Sender.SIDE else "a ship's own officers"
            raise Illegal(f"That is for {who} to do.", citations.POSTS)

        if view.result and not self.after_the_end:
            raise Illegal("The voyage is over.", citations.DAY)
        if view.step == Phase.LOBBY and not self.in_lobby:
            raise Illegal("The voyage has not begun.", citations.DAY)
        if view.step != Phase.LOBBY and not view.result and not self.in_play:
            when = "before the voyage begins" if self.in_lobby else "once the voyage is over"
            raise Illegal(f"That can be done only {when}.", citations.DAY)


class GmCommand(VoyageCommand):
    """A command that only the GM gives. By default it may be given in the lobby or in play."""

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


def apply(state: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    """Validate a command and carry it out. Return the new state and the events."""
    valid = validated(view_without_choices(state, Audience(actor.side)), actor, command)
    context = CommandContext(state, dice)
    valid.apply(context, actor)
    return context.finish()


def validated(view: View, actor: Actor, command: Command) -> VoyageCommand:
    """Return the command if the actor may give it now, or else raise the refusal."""
    assert isinstance(command, VoyageCommand)
    command.check_sender_and_phase(view, actor)
    command.validate(view, actor)
    return command


def ship_of(view: View, ship_id: str) -> Ship:
    """Return a ship afloat, or raise `Illegal`. A side's view holds only its own ships."""
    for knowledge in view.accounts.values():
        if ship := knowledge.ships.get(ship_id):
            if ship.lost:
                raise Illegal(f"{ship.name} is lost.", citations.REPAIRS)
            return ship
    raise Illegal(f"You have no ship {ship_id[:40]!r}.", citations.POSTS)


def check_side(view: View, side: str | None) -> None:
    """Raise `Illegal` unless the view holds that side's knowledge."""
    if side not in view.accounts:
        raise Illegal(f"`side` is one of {', '.join(view.accounts)}.", citations.POSTS)


def check_post(actor: Actor, ship: Ship, job: Job, action: str) -> None:
    """Raise `Illegal` unless the actor is the GM or holds that job aboard the ship."""
    if actor.side != GM and job.aboard(ship.id) not in actor.posts:
        raise Illegal(f"It is for {ship.name}'s {job} to {action}.", citations.POSTS)
