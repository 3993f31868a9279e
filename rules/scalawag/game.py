"""Scalawag Seas, as the table sees it."""

from pathlib import Path

from rules.core.contract import Game, Muster, Shipyard
from rules.scalawag.battle import BATTLE
from rules.scalawag.captain import captain
from rules.scalawag.captain.reasons import explain
from rules.scalawag.catalogue import catalogue
from rules.scalawag.conditions import conditions
from rules.scalawag.design import Design, check_designs
from rules.scalawag.editing import EDITOR
from rules.scalawag.ending import ending
from rules.scalawag.mustering import muster, vacant_posts
from rules.scalawag.options import StoredOptions, to_store
from rules.scalawag.orders import COMMANDS
from rules.scalawag.overrules import GM_CONTROLS
from rules.scalawag.play import apply, begin, conclude, set_options, setup
from rules.scalawag.preview import preview
from rules.scalawag.prompts import prompt
from rules.scalawag.questions import QUESTIONS
from rules.scalawag.reference import reference
from rules.scalawag.resigning import give_up
from rules.scalawag.scenario import Scenario, posts
from rules.scalawag.state import State
from rules.scalawag.survey import describe, survey
from rules.scalawag.view import view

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
    options=lambda scenario: to_store(scenario.options),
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
