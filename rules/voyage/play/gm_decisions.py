"""The GM's answer to a check, an encounter or a meeting for which the day waits."""

from typing import Annotated, Literal

from msgspec import Meta

from rules.core.audience import GM_POST, Actor
from rules.core.gm.controls import invalid_field
from rules.core.refusals import Illegal
from rules.voyage.model import citations
from rules.voyage.model.enums import Harm
from rules.voyage.model.truth import Encounter, GmDecision, Meeting, Peril
from rules.voyage.play.apply import GmCommand
from rules.voyage.play.encounters import emit_encounter, hold_for_encounter
from rules.voyage.play.view import View, truth_of
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.damage import resolve_check

LONGEST_ENCOUNTER_TEXT = 1000


class Confirm(GmCommand, tag="confirm"):
    """Answers the first of the decisions that wait for the GM."""

    any_time = False
    in_lobby = False

    result: Literal["unharmed", "battered", "crippled", "foundered", "tell", "pass"]
    text: Annotated[str, Meta(max_length=LONGEST_ENCOUNTER_TEXT)] | None = None
    """With `tell`, what the crew read in place of the entry. The day then waits for a `pass`."""

    def validate(self, view: View, actor: Actor) -> None:
        decision = truth_of(view).matter
        if decision is None or GM_POST not in actor.posts:
            raise Illegal("Nothing waits for the GM: it has been settled.", citations.GM)
        if self.result not in (allowed := _allowed_results(decision)):
            raise Illegal(f"`result` is one of {', '.join(allowed)}.", citations.GM)
        if self.result == "tell" and self.text is not None and not self.text.strip():
            raise invalid_field("text", "Write what the crew is told, or let it pass")

    def apply(self, context: CommandContext, actor: Actor) -> None:
        decision = context.state.matters.pop(0)
        context.state.stops += 1
        if isinstance(decision, Peril):
            if self.result != decision.check.harm:
                text = f"The dice said {decision.check.harm}, and the GM says {self.result}."
                context.emit_secret(text, citations.SEAWORTHINESS, rolls=decision.check.rolls)
            resolve_check(context, decision, Harm(self.result))
        elif isinstance(decision, Encounter) and self.result == "tell":
            if self.text is None:
                emit_encounter(context, decision)
            else:
                hold_for_encounter(context, decision, " ".join(self.text.split()))


def _allowed_results(decision: GmDecision) -> list[str]:
    """Return the results that the GM may give for a decision."""
    if isinstance(decision, Peril):
        return list(Harm)
    return ["pass"] if isinstance(decision, Meeting) or decision.told else ["tell", "pass"]
