"""What the referee can be asked. Each question only calls the rules, and words the result."""

from rules.core.contract import by_tag
from rules.core.referee import Question
from rules.scalawag.questions.building import AskShip
from rules.scalawag.questions.fighting import AskArc, AskShot
from rules.scalawag.questions.moving import AskInitiative, AskMove

QUESTIONS: dict[str, type[Question]] = by_tag(AskShip, AskInitiative, AskMove, AskArc, AskShot)
