"""What the referee can be asked. Each question only calls the rules, and words the result."""

from rules.core.contract import by_tag
from rules.core.referee import Question
from rules.voyage.referee.movement import AskMove
from rules.voyage.referee.sight import AskSight
from rules.voyage.referee.weather import AskStorm, AskWeather

QUESTIONS: dict[str, type[Question]] = by_tag(AskWeather, AskSight, AskMove, AskStorm)
