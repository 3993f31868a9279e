"""The questions that the referee answers. Each only calls the rules, and words the result."""

from rules.core.contract import by_tag
from rules.core.referee import Question
from rules.scalawag.referee.combat import AskArc, AskShot
from rules.scalawag.referee.movement import AskInitiative, AskMove
from rules.scalawag.referee.shipyard import AskShip

QUESTIONS: dict[str, type[Question]] = by_tag(AskShip, AskInitiative, AskMove, AskArc, AskShot)
