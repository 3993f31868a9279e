"""The `Game` record, through which the table plays skirmishes."""

from pathlib import Path

from rules.core.contract import Game
from rules.skirmish.ai import captain
from rules.skirmish.ai.advice import explain
from rules.skirmish.campaign import BATTLE
from rules.skirmish.editor import EDITOR
from rules.skirmish.gm import GM_CONTROLS
from rules.skirmish.model.options import Options
from rules.skirmish.model.orders import COMMANDS
from rules.skirmish.model.state import State
from rules.skirmish.play.apply import apply
from rules.skirmish.play.preview import preview
from rules.skirmish.play.prompts import prompt
from rules.skirmish.play.resign import give_up
from rules.skirmish.play.setup import begin, posts_in_play, rewound, set_options, setup, with_a_gm
from rules.skirmish.play.victory import conclude
from rules.skirmish.play.view import view
from rules.skirmish.referee import QUESTIONS
from rules.skirmish.reference import reference
from rules.skirmish.report import conditions, ending
from rules.skirmish.scenario import Scenario, posts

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
