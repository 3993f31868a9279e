"""States stored in mid-step by the first release, with sealed orders that the rules forbid."""

from pathlib import Path

import msgspec

from rules.core.audience import Actor
from rules.wsim.game import WSIM
from tests.support.games.wsim import Battle, ExactDice, command, of_kind, parties, ship, transfer
from tests.support.games.wsim_overrules import visible_to

SAVED = Path(__file__).parent / "saved"


def stored(name, *ships):
    battle = Battle(*(ship(key, (3 * place, 0)) for place, key in enumerate(ships)))
    battle.state = msgspec.json.decode((SAVED / f"{name}.json").read_bytes(), type=WSIM.state_type)
    return battle


def test_grape_sealed_against_a_running_melee_is_held_and_stays_loaded():
    battle = stored("grape-sealed-in-a-melee", *"adxz")
    order = command("act", orders={"x": parties()})
    events = battle.apply(battle.actor("red"), order, ExactDice([6] * 6))
    assert (of_kind("fired", events), battle.loaded("a")) == ([], "grape")
    assert [event.secret_to for event in events if "holds her" in event.text] == [("blue",)]
    assert (battle.state.turn, battle.state.secrets["a"].unfoul) == (3, False)


def test_a_transfer_sealed_for_a_held_prize_stays_aboard():
    battle = stored("transfer-sealed-for-a-held-prize", *"axy")
    events = battle.seal("blue", "act", orders={})
    assert (battle["x"].side, battle["x"].crew, battle["y"].crew) == ("blue", [6], [3, 3, 3])
    assert "enemy crew holds Xebec" in of_kind("stayed", visible_to("red", events))[0].text
    assert battle.state.turn == 3


def test_the_prize_crew_in_a_stored_step_can_be_ordered_off():
    battle = stored("transfer-sealed-for-a-held-prize", *"axy")
    battle.seal("blue", "act", orders={"x": parties(transfer("a"))})
    assert sum(battle["a"].crew) == 9


def test_the_default_of_a_captain_who_is_passed_such_an_order_is_legal():
    battle = stored("grape-sealed-in-a-melee", *"adxz")
    battle.state.awaited.append("d")
    actor = Actor("blue", frozenset("ad"))
    battle.apply(actor, WSIM.prompt(battle.view(), actor).default)
    assert battle.state.secrets["a"].action.fire == {}
