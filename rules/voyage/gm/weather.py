"""The GM's command and form for the season and the weather score."""

from typing import Annotated

from msgspec import Meta

from rules.core.audience import Actor
from rules.core.dice import Dice
from rules.core.events import Ruled
from rules.core.gm.controls import Form, GmControl
from rules.core.refusals import Illegal, Malformed
from rules.voyage.gm.common import Applied, apply_as_gm
from rules.voyage.model import citations
from rules.voyage.model.enums import Season
from rules.voyage.model.options import DayNumber
from rules.voyage.model.state import Phase, State
from rules.voyage.play.apply import GmCommand
from rules.voyage.play.dawn import change_weather
from rules.voyage.play.view import View
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.score import Score, weather_of


class SetWeather(GmCommand, tag="set_weather"):
    """Sets the season, or the score for a day.

    Once a day is under way its weather stands, and a new score is for the next.
    """

    season: Season | None = None
    score: Score | None = None
    day: DayNumber | None = None
    """The day that is meant. With no `score`, whatever was set for it is rolled instead."""

    def validate(self, view: View, actor: Actor) -> None:
        if self.season is None and self.score is None and self.day is None:
            raise Malformed("Give a `season`, a `score` or a `day`.")
        if self.day is not None and self.day <= view.turn:
            reason = f"Day {self.day} has already dawned. Choose day {view.turn + 1} or later."
            raise Illegal(reason, citations.WEATHER)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state = context.state
        if self.season not in (None, state.season):
            state.season = self.season or state.season
            context.emit(Ruled(text=f"The {state.season} season begins.", rule=citations.WEATHER))

        is_early = state.phase in (Phase.LOBBY, Phase.DAWN)
        day = self.day or (None if is_early else state.day + 1)
        if self.score is None:
            state.forecast.pop(self.day or 0, None)
        elif day:
            state.forecast[day] = self.score
        else:
            state.score = self.score
            state.forecast.pop(max(state.day, 1), None)

        if state.phase is Phase.LOBBY:
            state.weather = weather_of(state.score, state.season)
        elif is_early and weather_of(state.score, state.season) is not state.weather:
            context.emit(Ruled(text="The GM changes the weather.", rule=citations.WEATHER))
            change_weather(context)


class WeatherForm(Form):
    """What the GM's form for the weather holds."""

    season: Annotated[Season, Meta(title="Season")]
    score: Annotated[
        Score, Meta(title="Score", description="Once ships are under way, tomorrow's.")
    ]


def _set_weather(state: State, key: str, form: WeatherForm, dice: Dice) -> Applied:
    score = form.score if form.score != state.score else None
    return apply_as_gm(state, "score", SetWeather(season=form.season, score=score), dice)


WEATHER_CONTROL = GmControl(
    title="The weather",
    form=WeatherForm,
    read=lambda state: {"weather": WeatherForm(season=state.season, score=state.score)},
    change=_set_weather,
)
