"""The regatta, as the table sees it."""

from pathlib import Path

from msgspec.structs import replace

from rules.core.contract import Game, by_tag
from rules.core.reference import Reference, rules_in
from rules.core.scenario import Post
from rules.regatta import rulebook
from rules.regatta.orders import Sail, captain, explain, preview, prompt
from rules.regatta.overrules import SPARS
from rules.regatta.play import apply, begin, conclude, setup
from rules.regatta.state import Options, Scenario, State, view

REGATTA = Game(
    id="regatta",
    title="Regatta",
    credit="Made up to show how a game is added.",
    scenario_folder=Path(__file__).parent / "scenarios",
    scenario_type=Scenario,
    options_type=Options,
    state_type=State,
    commands=by_tag(Sail),
    posts=lambda scenario: [Post(s.id, s.name, s.id, s.name) for s in scenario.sides],
    options=lambda scenario: scenario.options,
    setup=setup,
    set_options=lambda lobby, options: replace(lobby, course=options.course),
    begin=begin,
    view=view,
    prompt=prompt,
    preview=preview,
    apply=apply,
    captain=captain,
    explain=explain,
    ending=lambda view: "over the line",
    gm_controls={"spars": SPARS},
    conclude=conclude,
    reference=lambda: Reference(rules=rules_in(rulebook)),
)
