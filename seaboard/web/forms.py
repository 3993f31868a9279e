"""The forms that open a table and join one."""

from enum import StrEnum
from typing import Any

from django import forms

from rules import registry
from rules.core.contract import Level
from rules.core.refusals import Malformed
from rules.core.scenario import Scenario
from seaboard.library.files import read_document, scenario_from
from seaboard.tables.domain.handlers.seats import clean_name


class Mode(StrEnum):
    """How a new table is to be played, as chosen on the home page."""

    FRIENDS = "friends"
    COMPUTER = "computer"
    ONE_SCREEN = "screen"
    GM = "gm"


class NameField(forms.CharField):
    """A person's name, cleaned as the table will clean it."""

    def to_python(self, value: Any) -> str:
        """Return the tidied name, or an empty string if none was typed."""
        if not (value or "").strip():
            return ""
        try:
            return clean_name(value)
        except Malformed as refusal:
            raise forms.ValidationError(str(refusal).replace("`", "")) from refusal


class JoinForm(forms.Form):
    """The form on an invite's page."""

    name = NameField(error_messages={"required": "Type a name, so that others know who you are."})


class NewTableForm(forms.Form):
    """The home page's form, which creates a table."""

    UNNAMED = "Captain"

    name = NameField(required=False)
    scenario = forms.ChoiceField(
        choices=lambda: [(key, key) for key in registry.scenarios()], required=False
    )
    document = forms.CharField(required=False)
    """A scenario of one's own, as JSON, in place of a shipped one's id."""
    mode = forms.ChoiceField(choices=[(mode, mode) for mode in Mode])
    side = forms.CharField(required=False)
    level = forms.ChoiceField(choices=[(level, level) for level in Level], required=False)
    companion = NameField(required=False)
    lobby = forms.BooleanField(required=False)
    password = forms.Field(required=False)
    """The server's password. The view checks it, since the browser may have given it before."""

    def clean_name(self) -> str:
        """Return the name that was typed, or else the default one."""
        return str(self.cleaned_data["name"] or self.UNNAMED)

    def clean_document(self) -> Scenario | None:
        """Return the user's own scenario, if one was sent.

        There is no dialog to show a fault in, so a fault is raised as a refusal.
        """
        text = self.cleaned_data["document"]
        return scenario_from(read_document(text.encode())) if text else None

    def clean(self) -> None:
        """Check that a scenario is chosen and, except for a GM, one of its sides."""
        data, scenario = self.cleaned_data, self.chosen
        if not scenario and "scenario" not in self.errors:
            self.add_error("scenario", "Choose a scenario.")
        if scenario and data.get("mode") != Mode.GM and data.get("side") not in scenario.side_ids:
            self.add_error("side", "Choose one of the scenario's sides.")

    @property
    def chosen(self) -> Scenario | None:
        """Return the user's own scenario, or else the shipped one that was chosen."""
        data = self.cleaned_data
        return data.get("document") or registry.scenarios().get(data.get("scenario", ""))
