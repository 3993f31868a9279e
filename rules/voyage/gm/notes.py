"""The GM's own notes and encounter table, which stay private even after a voyage is shown."""

from msgspec.structs import asdict

from rules.core.audience import GM, Actor
from rules.core.gm.controls import invalid_field
from rules.voyage.model.notebook import Notebook
from rules.voyage.model.state import State
from rules.voyage.model.truth import EncounterDie, EncounterEntries, Encounters, without_entry
from rules.voyage.play.apply import GmCommand
from rules.voyage.play.view import View
from rules.voyage.scenario import Scenario
from rules.voyage.visibility.context import CommandContext

_SHOWN_STATE = """
    sides options sea aim seas_made day phase stops moment season score weather forecast accounts
    held untold unlogged move_rolls hulls bearings strangers strangers_ways strangers_came_from
    off_course spotted met result unveiled
"""
_SHOWN_SCENARIO = """
    format ruleset id title dateline briefing sides ships generate rows places strangers season
    score forecast forecast_slips aim options
"""


class SetEncounters(GmCommand, tag="set_encounters"):
    """Replaces the whole table with `encounters`, or else changes only the fields given."""

    encounters: Encounters | None = None
    one_day_in: EncounterDie | None = None
    entries: EncounterEntries | None = None

    def validate(self, view: View, actor: Actor) -> None:
        assert view.encounters is not None
        self._changed_table(view.encounters)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        context.state.encounters = self._changed_table(context.state.encounters)

    def _changed_table(self, table: Encounters) -> Encounters:
        changes = self.changes()
        fields = asdict(changes.pop("encounters", table)) | changes
        try:
            return Encounters(**fields)
        except ValueError as error:
            raise invalid_field("entries", str(error)) from error


def without_gm_notes(voyage: State | Scenario) -> State | Scenario:
    """Return a state or scenario built from the fields that players may read once it is shown.

    The GM's notebook and encounter table are left out, as is any field that is not listed above.
    """
    if isinstance(voyage, Scenario):
        return Scenario(**{name: getattr(voyage, name) for name in _SHOWN_SCENARIO.split()})
    return State(
        **{name: getattr(voyage, name) for name in _SHOWN_STATE.split()},
        encounters=Encounters(),
        notebooks=voyage.notebooks | {GM: Notebook()},
        matters=[without_entry(decision) for decision in voyage.matters],
    )
