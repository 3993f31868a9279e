"""What the referee can be asked. Each question only calls the rules, and words the result."""

from rules.core.contract import by_tag
from rules.core.referee import Question
from rules.voyage.questions.moving import AskMove
from rules.voyage.questions.seeing import AskSight
from rules.voyage.questions.weathering import AskStorm, AskWeather

QUESTIONS: dict[str, type[Question]] = by_tag(AskWeather, AskSight, AskMove, AskStorm)
