"""Wooden Ships & Iron Men, as the table sees it."""

from pathlib import Path

from rules.core.contract import Game
from rules.wsim.battle import BATTLE
from rules.wsim.captain import captain
from rules.wsim.captain.advice import explain
from rules.wsim.commanding import posts_in_play, split_post
from rules.wsim.conditions import conditions
from rules.wsim.editing import EDITOR
from rules.wsim.ending import ending
from rules.wsim.options import Options
from rules.wsim.orders import COMMANDS
from rules.wsim.overrules import GM_CONTROLS
from rules.wsim.preview import preview
from rules.wsim.prompts import prompt
from rules.wsim.questions import QUESTIONS
from rules.wsim.reference import reference
from rules.wsim.scenario import Scenario, posts
from rules.wsim.sealing import apply, begin, conclude, rewound, set_options, setup
from rules.wsim.state import State
from rules.wsim.view import view

WSIM = Game(
    id="wsim",
    title="Wooden Ships & Iron Men",
    credit="After the Avalon Hill board game, second edition (1981).",
    scenario_folder=Path(__file__).parent / "scenarios",
    scenario_type=Scenario,
    options_type=Options,
    state_type=State,
    commands=COMMANDS,
    posts=posts,
    posts_in_play=posts_in_play,
    split_post=split_post,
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
    gm_controls=GM_CONTROLS,
    battle=BATTLE,
    conclude=conclude,
    conditions=conditions,
    editor=EDITOR,
    rewound=rewound,
    questions=QUESTIONS,
    reference=reference,
)
