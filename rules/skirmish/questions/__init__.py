"""What the referee can be asked. Each question only calls the rules, and words the result."""

from rules.core.contract import by_name
from rules.core.questions import Question
from rules.skirmish.questions.fighting import AskSave, AskVolley
from rules.skirmish.questions.maneuvering import AskMove, AskTack

QUESTIONS: dict[str, type[Question]] = by_name(AskMove, AskTack, AskVolley, AskSave)
