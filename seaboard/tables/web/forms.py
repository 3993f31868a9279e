"""The forms that open a table and join one."""

from enum import StrEnum
from typing import Any

from django import forms

from rules import registry
from rules.core.contract import Level
from rules.core.refusals import Malformed
from seaboard.tables.room.opening import clean_name


class Mode(StrEnum):
    FRIENDS = "friends"
    COMPUTER = "computer"
    ONE_SCREEN = "screen"
    GM = "gm"


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        if not (value or "").strip():
            return ""
        try:
            return clean_name(value)
        except Malformed as refusal:
            raise forms.ValidationError(str(refusal).replace("`", "")) from refusal


class JoinForm(forms.Form):
    name = NameField(error_messages={"required": "Type a name, so that others know who you are."})


class NewTableForm(JoinForm):
    scenario = forms.ChoiceField(choices=lambda: [(key, key) for key in registry.scenarios()])
    mode = forms.ChoiceField(choices=[(mode, mode) for mode in Mode])
    side = forms.CharField(required=False)
    level = forms.ChoiceField(choices=[(level, level) for level in Level], required=False)
    companion = NameField(required=False)
    lobby = forms.BooleanField(required=False)

    def clean(self) -> None:
        data = self.cleaned_data
        plays = "scenario" in data and data.get("mode") != Mode.GM
        if plays and data.get("side") not in registry.scenario(data["scenario"]).side_ids:
            self.add_error("side", "Choose one of the scenario's sides.")
