"""The GM's say over the weather, what is shown, and grave results."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict

from rules.core.audience import GM_POST, Actor
from rules.core.events import Ruled
from rules.core.gm.controls import invalid_field
from rules.core.refusals import Illegal, Malformed
from rules.core.scenario import Id
from rules.voyage import rulebook
from rules.voyage.commands.base import Ruling, check_side, truth_of
from rules.voyage.commands.mapmaking import check_on_map, sea_of
from rules.voyage.day.charting import chart_place, erase, ink
from rules.voyage.day.dawn import change_weather
from rules.voyage.day.night import hold_for_encounter, tell_encounter
from rules.voyage.day.perils import suffer
from rules.voyage.day.today import Today
from rules.voyage.scenario import DayNumber
from rules.voyage.squares import Squares, plus
from rules.voyage.state import Phase, Unveiled
from rules.voyage.terms import Harm, Season
from rules.voyage.truth import Encounter, Encounters, Entries, Matter, Meeting, Odds, Peril, Telling
from rules.voyage.view import View
from rules.voyage.weather import Score, weather_of

LONGEST_TELLING = 1000


class SetWeather(Ruling, tag="set_weather"):
    """Once a day is under way its weather stands, and a new score is for the next."""

    season: Season | None = None
    score: Score | None = None
    day: DayNumber | None = None
    """With no `score`, whatever was set for that day is rolled instead."""

    def judge(self, view: View, actor: Actor) -> None:
        if self.season is None and self.score is None and self.day is None:
            raise Malformed("Give a `season`, a `score` or a `day`.")
        if self.day is not None and self.day <= view.turn:
            reason = f"Day {self.day} has already dawned. Choose day {view.turn + 1} or later."
            raise Illegal(reason, rulebook.WEATHER)

    def carry_out(self, today: Today, actor: Actor) -> None:
        state = today.state
        if self.season not in (None, state.season):
            state.season = self.season or state.season
            today.announce(Ruled(text=f"The {state.season} season begins.", rule=rulebook.WEATHER))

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
            today.announce(Ruled(text="The GM changes the weather.", rule=rulebook.WEATHER))
            change_weather(today)


class Reveal(Ruling, tag="reveal"):
    """Charts some squares as they truly are, names and all, by the senior ship's reckoning."""

    in_lobby = False
    after_the_end = True

    side: Id
    squares: Squares

    def judge(self, view: View, actor: Actor) -> None:
        check_side(view, self.side)
        for square in self.squares:
            check_on_map(sea_of(view), square)

    def carry_out(self, today: Today, actor: Actor) -> None:
        sea, offset = today.state.sea, today.state.senior_offset(self.side)
        terrain = {plus(square, offset): sea.at(square) for square in self.squares}
        for account in today.state.every_account(self.side):
            erase(account, terrain)
            ink(account, terrain)
            for place in sea.places.values():
                if plus(place.square, offset) in terrain:
                    chart_place(account, place, plus(place.square, offset))


class SetEncounters(Ruling, tag="set_encounters"):
    """Replaces the whole table with `encounters`, or else changes only the fields given."""

    encounters: Encounters | None = None
    one_day_in: Odds | None = None
    entries: Entries | None = None

    def judge(self, view: View, actor: Actor) -> None:
        assert view.encounters is not None
        self._changed(view.encounters)

    def carry_out(self, today: Today, actor: Actor) -> None:
        today.state.encounters = self._changed(today.state.encounters)

    def _changed(self, table: Encounters) -> Encounters:
        changes = self.changes()
        fields = asdict(changes.pop("encounters", table)) | changes
        try:
            return Encounters(**fields)
        except ValueError as error:
            raise invalid_field("entries", str(error)) from error


class Confirm(Ruling, tag="confirm"):
    """Settles the matter that waits for the GM."""

    any_time = False
    in_lobby = False

    result: Literal["unharmed", "battered", "crippled", "foundered", "tell", "pass"]
    text: Annotated[str, Meta(max_length=LONGEST_TELLING)] | None = None
    """With `tell`, what the crew read in place of the entry. The day then waits for a `pass`."""

    def judge(self, view: View, actor: Actor) -> None:
        matter = truth_of(view).matter
        if matter is None or GM_POST not in actor.posts:
            raise Illegal("Nothing waits for the GM: it has been settled.", rulebook.GM)
        if self.result not in results_of(matter):
            raise Illegal(f"`result` is one of {', '.join(results_of(matter))}.", rulebook.GM)
        if self.result == "tell" and self.text is not None and not self.text.strip():
            raise invalid_field("text", "Write what the crew is told, or let it pass")

    def carry_out(self, today: Today, actor: Actor) -> None:
        matter = today.state.matters.pop(0)
        today.state.stops += 1
        if isinstance(matter, Peril):
            if self.result != matter.check.harm:
                text = f"The dice said {matter.check.harm}, and the GM says {self.result}."
                today.confide(text, rulebook.SEAWORTHINESS, rolls=matter.check.rolls)
            suffer(today, matter, Harm(self.result))
        elif isinstance(matter, Encounter) and Telling(self.result) is Telling.TELL:
            if self.text is None:
                tell_encounter(today, matter)
            else:
                hold_for_encounter(today, matter, " ".join(self.text.split()))


def results_of(matter: Matter) -> list[str]:
    if isinstance(matter, Meeting) or (isinstance(matter, Encounter) and matter.told):
        return [Telling.PASS]
    return list(Telling if isinstance(matter, Encounter) else Harm)


class Unveil(Ruling, tag="unveil"):
    """Shows each side its true track over its chart, and perhaps the whole sea."""

    in_lobby = False
    in_play = False
    after_the_end = True

    show: Unveiled = Unveiled.TRACK

    def judge(self, view: View, actor: Actor) -> None:
        if view.unveiled in (self.show, Unveiled.SEA):
            raise Illegal("That has been shown already.", rulebook.GM)

    def carry_out(self, today: Today, actor: Actor) -> None:
        today.state.unveiled = self.show
        today.announce(Ruled(text=f"The true {self.show} is revealed.", rule=rulebook.GM))
