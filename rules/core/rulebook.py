"""The rules that the table adds to every battle game. Each game's reference gives their words."""

from rules.core.events import Ruled
from rules.core.refusals import Rule

OVERRULING = Rule("overruling", "The GM's rulings")
HIDDEN = Rule("hidden", "Hidden ships")
FOG = Rule("fog", "Fog")
REINFORCEMENTS = Rule("reinforcements", "Reinforcements")


def ruling(words: str) -> Ruled:
    return Ruled(text=f"The GM rules that {words}.", rule=OVERRULING)
