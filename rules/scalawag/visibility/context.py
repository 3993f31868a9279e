"""The context of one command: a working copy of the state, the dice, and the events emitted."""

from rules.core.visibility.context import BaseCommandContext
from rules.scalawag.model.state import State
from rules.scalawag.visibility.sight import Sight


class CommandContext(BaseCommandContext[State]):
    """A fight while one command is changing it."""

    sight_type = Sight
    marks_quiet_losses = False
