"""The GM's encounter table, and what the players get to read of it."""

import msgspec
import pytest

from rules.core.audience import GM_POST, SPECTATORS, Audience
from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.voyage.game import VOYAGE
from tests.support.games.voyage import Voyage, course, leg, refused, scenario, ship

DERELICT = "A derelict, see room key 4"
GRANTED = Audience(SPECTATORS, granted_all=True)
TABLE = {"one_day_in": 4, "entries": ["A whale.", "A wreck."]}


def at_an_encounter(entry=DERELICT, *ships):
    voyage = Voyage(*ships, encounters={"entries": [entry]}).load(encounter={"a": 1})
    return voyage.go(a=course(leg("east", 20)))


def test_with_no_table_there_is_no_roll_for_encounters():
    assert Voyage().wait(1).dice.rolled("encounter") == []


def test_an_encounter_comes_on_a_one_and_waits_for_the_gm():
    voyage = Voyage(encounters=TABLE).load(encounter=[2, 1], encounter_table=2).go()
    assert voyage.day == 2
    assert voyage.go().prompt("gm").text == "An encounter for Auk: A wreck."
    assert voyage.dice.rolled("encounter") == [4, 4]


@pytest.mark.parametrize(("result", "told"), [("tell", True), ("pass", False)])
def test_the_gm_tells_it_and_so_breaks_in_or_lets_it_pass(result, told):
    voyage = Voyage(encounters=TABLE).load(encounter=1).go(a=course(leg("east", 20)))
    with refused("gm", "tell, pass"):
        voyage.gm("confirm", result="battered")
    voyage.gm("confirm", result=result)
    voyage.proceed()
    assert ("A whale." in voyage.log_text(), bool(voyage.view().awaited)) == (told, told)


def test_without_confirmation_it_is_told_at_once():
    assert (
        "A whale." in Voyage(encounters=TABLE, gm_confirms=False).load(encounter=1).go().log_text()
    )


def test_a_company_has_one_roll_and_a_ship_in_a_berth_none():
    voyage = Voyage(ship("a", (5, 5)), ship("b", (5, 5)), ship("c"), rows="P", encounters=TABLE)
    assert voyage.sail(c={"berth": "docked"}).dice.rolled("encounter") == [4]


def test_the_crew_read_only_the_gms_words_and_the_day_waits_until_the_gm_goes_on():
    voyage = at_an_encounter()
    voyage.gm("confirm", result="tell", text="A hulk  drifts by.")
    assert voyage.log()[-1].text == "Auk: A hulk drifts by."
    assert (voyage.day, voyage.view("gm").awaited) == (1, [GM_POST])
    assert voyage.view().step.startswith("encounter")
    assert DERELICT in voyage.prompt("gm").text
    with refused("gm", "pass"):
        voyage.gm("confirm", result="tell")

    voyage.answer()
    voyage.proceed()
    assert (voyage.day, voyage.view().awaited) == (2, ["a/captain", "a/navigator"])
    assert "room key" not in voyage.log_text()


def test_telling_nothing_is_refused():
    with pytest.raises(Malformed, match="Write what the crew is told, or let it pass"):
        at_an_encounter().gm("confirm", result="tell", text=" ")


@pytest.mark.parametrize("audience", ["blue", "red", SPECTATORS, GRANTED])
def test_nobody_but_the_gm_can_tell_two_entries_apart(audience):
    ships = ship("a"), ship("x", (0, 9))
    twins = [at_an_encounter(entry, *ships) for entry in (DERELICT, "A kraken, hit dice 12")]
    for fields in ({"result": "tell", "text": "Something stirs."}, {"result": "pass"}, None):
        one, other = ((twin.view(audience), twin.log(audience)) for twin in twins)
        assert one == other
        for twin in twins if fields else ():
            twin.gm("confirm", **fields)


def test_a_rival_does_not_learn_that_an_encounter_was_told():
    voyage = at_an_encounter(DERELICT, ship("a"), ship("x", (0, 9)))
    before = voyage.view("red"), voyage.log("red")
    voyage.gm("confirm", result="tell", text="A hulk.")
    assert (voyage.view("red"), voyage.log("red")) == before


def test_an_entry_that_waits_is_among_the_gms_own_notes():
    state = at_an_encounter().state
    assert b"room key" not in msgspec.json.encode(VOYAGE.without_gm_notes(state))
    assert b"room key" in msgspec.json.encode(state.matters)


def test_the_table_is_changed_one_field_at_a_time():
    voyage = Voyage(encounters={"one_day_in": 4, "entries": ["Fog."]})
    voyage.gm("set_encounters", entries=["Eels."])
    table = voyage.view("gm").encounters
    assert (table.one_day_in, table.entries) == (4, ("Eels.",))
    voyage.gm("set_encounters", one_day_in=2)
    table = voyage.view("gm").encounters
    assert (table.one_day_in, table.entries) == (2, ("Eels.",))


@pytest.mark.parametrize(
    ("entries", "saying"),
    [
        (["Fog.", "A whale" + "!" * 305], "Encounter 2, “A whale!.*312 letters.*to 300"),
        (["Fog."] * 103, "103 encounters.*at most 100. Remove 3"),
    ],
)
def test_a_table_that_is_too_long_is_refused_with_what_to_shorten(entries, saying):
    for fields in ({"entries": entries}, {"encounters": {"entries": entries}}):
        with pytest.raises(Malformed, match=saying):
            Voyage().gm("set_encounters", **fields)
    with pytest.raises(Malformed, match=saying):
        parse(scenario(encounters={"entries": entries}), VOYAGE.scenario_type)
