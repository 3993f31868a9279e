"""Choosing a ship's craft, cargo and scores."""

from msgspec.structs import asdict

from rules.core.audience import GM, Actor
from rules.core.contract import Sender
from rules.core.events import Ruled
from rules.core.prose import listed
from rules.core.refusals import Illegal, Malformed
from rules.core.scenario import Id
from rules.voyage.model import citations
from rules.voyage.model.crafts import has_rigging, usual_mode
from rules.voyage.model.enums import Craft, Job
from rules.voyage.model.events import LogEntry
from rules.voyage.model.ship import Intelligence, Scores, Ship, Skill
from rules.voyage.model.state import Phase
from rules.voyage.play.apply import VoyageCommand, check_post, ship_of
from rules.voyage.play.view import View
from rules.voyage.visibility.context import CommandContext


class FitOut(VoyageCommand, tag="fit_out"):
    """Changes a ship's craft, cargo or officers' scores.

    Players do it in the lobby, where everyone is told. The GM can do it at any time.
    """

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
        """Return the scores that were given, by job."""
        return {job: getattr(self, job) for job in Job if getattr(self, job) is not None}

    def validate(self, view: View, actor: Actor) -> None:
        if not self._changes():
            raise Malformed("Give a `craft`, `heavy`, or an officer's score.")
        if actor.side != GM and view.step != Phase.LOBBY:
            raise Illegal("At sea only the GM can refit a ship.", citations.POSTS)

        ship = ship_of(view, self.ship)
        if self.craft is not None or self.heavy is not None:
            check_post(actor, ship, Job.CAPTAIN, "choose her craft and cargo")
        for job in self.scores:
            check_post(actor, ship, job, "set that score")

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state, side = context.state, context.state.hulls[self.ship].side
        state.hulls[self.ship].watch_changed = True
        for knowledge in state.knowledge_copies(side):
            self._refit(knowledge.ships[self.ship])

        text = f"{state.ship(self.ship).name} now has {listed(self._changes())}."
        entry = (Ruled if actor.side == GM else LogEntry)(text=text, rule=citations.POSTS)
        if state.phase is Phase.LOBBY:
            context.emit(entry)
        else:
            context.emit_to_side(side, entry)

    def _refit(self, ship: Ship) -> None:
        ship.scores = Scores(**asdict(ship.scores) | {str(j): n for j, n in self.scores.items()})
        ship.heavy = ship.heavy if self.heavy is None else self.heavy
        if self.craft:
            ship.craft, ship.mode = self.craft, usual_mode(self.craft)
            ship.aloft = has_rigging(self.craft)

    def _changes(self) -> list[str]:
        """Return a phrase for each thing that the command sets."""
        changes = [f"the hull of a {self.craft}"] if self.craft else []
        if self.heavy is not None:
            changes.append("a heavy cargo" if self.heavy else "no heavy cargo")
        return changes + [
            f"a navigator of Intelligence {score}"
            if job is Job.NAVIGATOR
            else f"a {job} of skill {score:+}"
            for job, score in self.scores.items()
        ]
