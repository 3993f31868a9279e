"""The `Game` record for voyages, and the list of its commands."""

from pathlib import Path

from rules.core.contract import Command, Game, by_tag
from rules.voyage.ai import captain
from rules.voyage.ai.advice import explain
from rules.voyage.campaign import CAMPAIGN
from rules.voyage.editor import EDITOR
from rules.voyage.gm import GM_CONTROLS
from rules.voyage.gm.mapmaking import ChangePlace, NewSea, Paint, RemovePlace, SetPlace
from rules.voyage.gm.notes import SetEncounters, without_gm_notes
from rules.voyage.gm.reveal import Reveal, Unveil
from rules.voyage.gm.ships import GiveFix, PlaceShip
from rules.voyage.gm.strangers import ChangeStranger, RemoveStranger, SetStranger
from rules.voyage.gm.weather import SetWeather
from rules.voyage.model.options import Options
from rules.voyage.model.state import STORED_APART, State
from rules.voyage.play.apply import apply
from rules.voyage.play.chartwork import Erase, Jot, RubOut
from rules.voyage.play.commands import Belay, SetWatch, Steer
from rules.voyage.play.fitting_out import FitOut
from rules.voyage.play.gm_decisions import Confirm
from rules.voyage.play.preview import preview
from rules.voyage.play.prompts import prompt
from rules.voyage.play.resign import give_up
from rules.voyage.play.setup import begin, rewound, set_options, setup
from rules.voyage.play.victory import conclude
from rules.voyage.play.view import translate, view
from rules.voyage.referee import QUESTIONS
from rules.voyage.reference import reference
from rules.voyage.report import conditions, ending
from rules.voyage.scenario import Scenario, posts

COMMANDS: dict[str, type[Command]] = by_tag(
    *(Steer, Belay, SetWatch, FitOut, Jot, RubOut, Erase),
    *(NewSea, Paint, SetPlace, ChangePlace, RemovePlace),
    *(PlaceShip, GiveFix, SetStranger, ChangeStranger, RemoveStranger),
    *(SetWeather, Reveal, SetEncounters, Confirm, Unveil),
)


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
