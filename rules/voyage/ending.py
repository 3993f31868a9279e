"""How a finished voyage ended, in a few words."""

from rules.core.contract import OUT_OF_TIME
from rules.voyage.commands.base import truth_of
from rules.voyage.view import View


def ending(view: View) -> str:
    accounts = view.accounts.values()
    has_aim = truth_of(view).aim and view.options.aim
    if has_aim and any(account.quest is None for account in accounts):
        return "made port" if view.result and view.result.winner else "a dead heat"
    if not any(any(account.afloat()) for account in accounts):
        return "lost at sea"
    return OUT_OF_TIME if view.turn >= view.options.last_day else "called off"
