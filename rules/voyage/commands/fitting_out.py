"""Choosing a ship's craft, cargo and scores."""

from msgspec.structs import asdict

from rules.core.audience import GM, Actor
from rules.core.contract import Sender
from rules.core.events import Ruled
from rules.core.prose import listed
from rules.core.refusals import Illegal, Malformed
from rules.core.scenario import Id
from rules.voyage import rulebook
from rules.voyage.commands.base import Order, check_post, ship_of
from rules.voyage.day.today import Today
from rules.voyage.events import Entered
from rules.voyage.movement import usual_mode
from rules.voyage.ship import Intelligence, Scores, Ship, Skill
from rules.voyage.sight import has_rigging
from rules.voyage.state import Phase
from rules.voyage.terms import Craft, Job
from rules.voyage.view import View


class FitOut(Order, tag="fit_out"):
    """Players do it in the lobby, where everyone is told. The GM can at any time."""

    senders = Sender.SIDE | Sender.GM
    any_time = True
    in_lobby = True

    ship: Id
    craft: Craft | None = None
    heavy: bool | None = None
    captain: Skill | None = None
    navigator: Intelligence | None = None
    helmsman: Skill | None = None
    lookout: Skill | None = None

    @property
    def scores(self) -> dict[Job, int]:
        return {job: getattr(self, job) for job in Job if getattr(self, job) is not None}

    def judge(self, view: View, actor: Actor) -> None:
        if not self._changes():
            raise Malformed("Give a `craft`, `heavy`, or an officer's score.")
        if actor.side != GM and view.step != Phase.LOBBY:
            raise Illegal("At sea only the GM can refit a ship.", rulebook.POSTS)

        ship = ship_of(view, self.ship)
        if self.craft is not None or self.heavy is not None:
            check_post(actor, ship, Job.CAPTAIN, "choose her craft and cargo")
        for job in self.scores:
            check_post(actor, ship, job, "set that score")

    def carry_out(self, today: Today, actor: Actor) -> None:
        state, side = today.state, today.state.hulls[self.ship].side
        state.hulls[self.ship].watch_changed = True
        for account in state.every_account(side):
            self._refit(account.ships[self.ship])

        text = f"{state.ship(self.ship).name} now has {listed(self._changes())}."
        entry = (Ruled if actor.side == GM else Entered)(text=text, rule=rulebook.POSTS)
        if state.phase is Phase.LOBBY:
            today.announce(entry)
        else:
            today.tell(side, entry)

    def _refit(self, ship: Ship) -> None:
        ship.scores = Scores(**asdict(ship.scores) | {str(j): n for j, n in self.scores.items()})
        ship.heavy = ship.heavy if self.heavy is None else self.heavy
        if self.craft:
            ship.craft, ship.mode = self.craft, usual_mode(self.craft)
            ship.aloft = has_rigging(self.craft)

    def _changes(self) -> list[str]:
        changes = [f"the hull of a {self.craft}"] if self.craft else []
        if self.heavy is not None:
            changes.append("a heavy cargo" if self.heavy else "no heavy cargo")
        return changes + [
            f"a navigator of Intelligence {score}"
            if job is Job.NAVIGATOR
            else f"a {job} of skill {score:+}"
            for job, score in self.scores.items()
        ]
