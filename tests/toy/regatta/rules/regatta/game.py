"""The `Game` record, which gives the table everything that it needs to run a regatta."""

from pathlib import Path

from rules.core.contract import Game
from rules.core.reference import Reference, rules_in
from rules.regatta.ai import captain, explain
from rules.regatta.gm import GM_CONTROLS
from rules.regatta.model import citations
from rules.regatta.model.orders import COMMANDS
from rules.regatta.model.state import Options, State
from rules.regatta.play.apply import apply
from rules.regatta.play.preview import preview
from rules.regatta.play.prompts import prompt
from rules.regatta.play.setup import begin, set_options, setup
from rules.regatta.play.victory import conclude
from rules.regatta.play.view import view
from rules.regatta.scenario import Scenario, posts

REGATTA = Game(
    id="regatta",
    title="Regatta",
    credit="Made up to show how a game is added.",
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
    ending=lambda view: "over the line",
    gm_controls=GM_CONTROLS,
    conclude=conclude,
    reference=lambda: Reference(rules=rules_in(citations)),
)
