"""A campaign on a real server: what is stored, and what can be read back."""

from tests.support.client import until
from tests.support.games.campaign import EAST, at_the_narrows, short_of_cormorant
from tests.support.server import Server


def replayed(seat, scene, turn):
    status, frame = seat.call(f"/replay?scene={scene}&turn={turn}")
    assert status == 200, frame
    return frame


def test_a_campaign_survives_a_restart_in_a_battle_and_after_it(tmp_path):
    with Server(tmp_path) as server:
        gm, ann = at_the_narrows(server)
        gm.do("open_battle", ruleset="wsim", strangers="gm")
        gm.do("end_scene")
        gm.do("carry_back", fates={"wayfarer": "battered"})
        gm.do("open_battle", ruleset="scalawag", strangers="gm")
        before = [seat.state() for seat in (gm, ann)]

        server.kill()
        server.start()
        assert [seat.state() for seat in (gm, ann)] == before

        gm.do("end_scene")
        gm.answer()
        assert ann.view["game"]["accounts"]["crew"]["ships"]["wayfarer"]["damage"] == 1
        assert sorted(ann.view["past"]) == ["2", "3"]


def test_each_scenes_replay_holds_its_own_events_and_all_of_them(server):
    gm, ann = at_the_narrows(server)
    gm.do("open_battle", ruleset="skirmish", strangers="gm")
    assert not replayed(ann, 1, 1)["can_show_all"]
    assert ann.call("/replay?scene=1&all=1")[0] == 403

    gm.do("end_scene", text="They sheer off")
    gm.do("carry_back", fates={"wayfarer": "battered"})
    until(lambda: ann.view["prompts"])

    voyage, battle = ([each["text"] for each in replayed(ann, n, 1)["log"]] for n in (1, 2))
    assert voyage[0] == "The wind is favourable."
    assert "Wayfarer comes out of the battle battered." in voyage
    assert "They sheer off" in battle
    assert not set(voyage) & set(battle)


def test_a_rewind_to_the_day_of_a_battle_undoes_what_it_did(server):
    gm, ann = at_the_narrows(server)
    gm.do("open_battle", ruleset="wsim", strangers="gm")
    gm.do("end_scene")
    gm.do("carry_back", fates={"wayfarer": "crippled", "cormorant": "sunk"})
    gm.do("rewind", turn=1)

    assert "crippled" not in ann.view["game"]["accounts"]["crew"]["ships"]["wayfarer"]
    assert "cormorant" in gm.view["game"]["truth"]["strangers"]
    assert "battle" not in " ".join(each["text"] for each in replayed(ann, 1, 1)["log"])


def test_the_sheets_are_the_gms_alone(server):
    gm, ann = at_the_narrows(server)
    gm.do("set_sheet", ruleset="skirmish", craft="cog", sheet={"speed": 80, "maneuverability": 2})
    skirmish = gm.call("/battles")[1]["games"]["skirmish"]
    assert (skirmish["sheets"]["cog"]["speed"], skirmish["edited"]) == (80, ["cog"])
    assert ann.call("/battles")[0] == 403


def test_the_day_after_a_battle_can_be_rewound_to(server):
    """She meets Cormorant with her last square, so the day ends as soon as it is taken up."""
    gm, ann = short_of_cormorant(server, squares=5)
    ann.answer(orders={"wayfarer": EAST})
    while "meetings" not in gm.view:
        ann.answer()
    gm.do("open_battle", ruleset="wsim", strangers="gm")
    gm.do("end_scene")
    gm.do("carry_back", fates={"cormorant": "sunk"})
    until(lambda: gm.view["turn"] == 2)

    gm.do("rewind", turn=2)
    assert (gm.view["turn"], list(gm.view["game"]["truth"]["strangers"])) == (2, ["gallowglass"])
