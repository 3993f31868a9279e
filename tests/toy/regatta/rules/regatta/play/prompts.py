"""What each player is asked."""

from rules.core.audience import Actor
from rules.core.contract import Prompt
from rules.regatta.model.orders import Sail
from rules.regatta.play.view import View


def prompt(view: View, actor: Actor) -> Prompt | None:
    """Return the question for an actor and its default answer, or None if it is not awaited."""
    is_awaited = actor.posts.intersection(view.awaited)
    return Prompt("Sail easy, or press her.", Sail()) if is_awaited else None
