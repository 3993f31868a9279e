"""The `Game` record, which gives the table everything that it needs to run Scalawag Seas."""

from pathlib import Path

from rules.core.contract import Game, Muster, Shipyard
from rules.scalawag.ai import captain
from rules.scalawag.ai.advice import explain
from rules.scalawag.campaign import BATTLE
from rules.scalawag.editor import EDITOR
from rules.scalawag.gm import GM_CONTROLS
from rules.scalawag.model.design import Design
from rules.scalawag.model.options import StoredOptions, stored_options
from rules.scalawag.model.orders import COMMANDS
from rules.scalawag.model.state import State
from rules.scalawag.play.apply import apply
from rules.scalawag.play.muster import muster, vacant_posts
from rules.scalawag.play.preview import preview
from rules.scalawag.play.prompts import prompt
from rules.scalawag.play.resign import give_up
from rules.scalawag.play.setup import begin, set_options, setup
from rules.scalawag.play.victory import conclude
from rules.scalawag.play.view import view
from rules.scalawag.referee import QUESTIONS
from rules.scalawag.reference import reference
from rules.scalawag.report import conditions, ending
from rules.scalawag.scenario import Scenario, posts
from rules.scalawag.shipyard.budgets import check_designs
from rules.scalawag.shipyard.catalogue import catalogue
from rules.scalawag.shipyard.survey import describe, survey

SCALAWAG = Game(
    id="scalawag",
    title="Scalawag Seas",
    credit="After Scalawag Seas, by kala-nea.",
    scenario_folder=Path(__file__).parent / "scenarios",
    scenario_type=Scenario,
    options_type=StoredOptions,
    state_type=State,
    commands=COMMANDS,
    posts=posts,
    options=lambda scenario: stored_options(scenario.options),
    setup=setup,
    set_options=set_options,
    options_in_play=lambda state: state.options,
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
    stored_apart=("board", "own_board"),
    muster=Muster(muster, vacant_posts),
    shipyard=Shipyard(
        design_type=Design,
        catalogue=catalogue,
        survey=survey,
        check=check_designs,
        describe=describe,
    ),
    questions=QUESTIONS,
    reference=reference,
)
