"""Voyages, as the table sees them."""

from pathlib import Path

from rules.core.contract import Game
from rules.voyage.campaign import CAMPAIGN
from rules.voyage.captain import captain
from rules.voyage.captain.reasons import explain
from rules.voyage.commands import COMMANDS, apply, preview
from rules.voyage.editing import EDITOR
from rules.voyage.ending import ending
from rules.voyage.gm_notes import without_gm_notes
from rules.voyage.opening import begin, set_options, setup
from rules.voyage.options import Options
from rules.voyage.overrules import GM_CONTROLS, conclude, conditions, rewound
from rules.voyage.prompts import prompt
from rules.voyage.questions import QUESTIONS
from rules.voyage.reference import reference
from rules.voyage.resigning import give_up
from rules.voyage.scenario import Scenario, posts
from rules.voyage.state import STORED_APART, State
from rules.voyage.view import translate, view

VOYAGE = Game(
    id="voyage",
    title="Voyages",
    credit="After \u201cSeafaring Rules\u201d, on the blog Billy Goes to Mordor (2012).",
    scenario_folder=Path(__file__).parent / "scenarios",
    scenario_type=Scenario,
    options_type=Options,
    state_type=State,
    commands=COMMANDS,
    posts=posts,
    options=lambda scenario: scenario.options,
    setup=setup,
    set_options=set_options,
    begin=begin,
    view=view,
    prompt=prompt,
    preview=preview,
    apply=apply,
    captain=captain,
    explain=explain,
    ending=ending,
    give_up=give_up,
    translate=translate,
    stored_apart=STORED_APART,
    gm_controls=GM_CONTROLS,
    campaign=CAMPAIGN,
    conclude=conclude,
    conditions=conditions,
    editor=EDITOR,
    turn_word="day",
    rewound=rewound,
    without_gm_notes=without_gm_notes,
    questions=QUESTIONS,
    reference=reference,
)
