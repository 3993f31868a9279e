"""The orders that a player can give."""

from rules.core.contract import Command, by_tag


class Sail(Command, tag="sail"):
    """Sail for a turn. Pressing doubles the run, and costs a spar."""

    press: bool = False


COMMANDS = by_tag(Sail)
