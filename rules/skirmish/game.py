"""Skirmishes, as the table sees them."""

from pathlib import Path

from rules.core.contract import Game
from rules.skirmish.battle import BATTLE
from rules.skirmish.captain import captain
from rules.skirmish.captain.advice import explain
from rules.skirmish.conditions import conditions
from rules.skirmish.editing import EDITOR
from rules.skirmish.ending import ending
from rules.skirmish.options import Options
from rules.skirmish.orders import COMMANDS
from rules.skirmish.overrules import GM_CONTROLS
from rules.skirmish.play import (
    apply,
    begin,
    conclude,
    posts_in_play,
    rewound,
    set_options,
    setup,
    with_a_gm,
)
from rules.skirmish.preview import preview
from rules.skirmish.prompts import prompt
from rules.skirmish.questions import QUESTIONS
from rules.skirmish.reference import reference
from rules.skirmish.resigning import give_up
from rules.skirmish.scenario import Scenario, posts
from rules.skirmish.state import State
from rules.skirmish.view import view

SKIRMISH = Game(
    id="skirmish",
    title="Skirmishes",
    credit="After Scratch Factory's True20 rules, by Corey Reid, Ian Watt and Erica Balsley.",
    scenario_folder=Path(__file__).parent / "scenarios",
    scenario_type=Scenario,
    options_type=Options,
    state_type=State,
    commands=COMMANDS,
    posts=posts,
    posts_in_play=posts_in_play,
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
    gm_controls=GM_CONTROLS,
    battle=BATTLE,
    conclude=conclude,
    conditions=conditions,
    editor=EDITOR,
    turn_word="round",
    rewound=rewound,
    stored_apart=("shore",),
    with_a_gm=with_a_gm,
    questions=QUESTIONS,
    reference=reference,
)
