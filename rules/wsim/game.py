"""The `Game` record through which the server runs Wooden Ships & Iron Men."""

from pathlib import Path

from rules.core.contract import Game
from rules.wsim.ai import captain
from rules.wsim.ai.advice import explain
from rules.wsim.campaign import BATTLE
from rules.wsim.editor import EDITOR
from rules.wsim.gm import GM_CONTROLS
from rules.wsim.model.options import Options
from rules.wsim.model.orders import COMMANDS
from rules.wsim.model.state import State
from rules.wsim.play.apply import apply
from rules.wsim.play.posts import posts_in_play, split_post
from rules.wsim.play.preview import preview
from rules.wsim.play.prompts import prompt
from rules.wsim.play.setup import begin, rewound, set_options, setup
from rules.wsim.play.victory import conclude
from rules.wsim.play.view import view
from rules.wsim.referee import QUESTIONS
from rules.wsim.reference import reference
from rules.wsim.report import conditions, ending
from rules.wsim.scenario import Scenario, posts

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
