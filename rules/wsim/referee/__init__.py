"""What the referee can be asked. Each question only calls the rules, and words the result."""

from rules.core.contract import by_tag
from rules.core.referee import Question
from rules.wsim.referee.combat import AskField, AskMelee, AskShot
from rules.wsim.referee.movement import AskAttempt, AskMove, AskPlot, AskWind

QUESTIONS: dict[str, type[Question]] = by_tag(
    AskShot, AskField, AskPlot, AskMove, AskMelee, AskWind, AskAttempt
)
