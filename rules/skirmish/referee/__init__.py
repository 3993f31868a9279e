"""What the referee can be asked. Each question only calls the rules, and words the result."""

from rules.core.contract import by_tag
from rules.core.referee import Question
from rules.skirmish.referee.combat import AskSave, AskVolley
from rules.skirmish.referee.movement import AskMove, AskTack

QUESTIONS: dict[str, type[Question]] = by_tag(AskMove, AskTack, AskVolley, AskSave)
