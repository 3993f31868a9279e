"""What the battle games draw or add in play survives an export and an import."""

from tests.support.client import Duel
from tests.support.games.wsim import scenario, ship
from tests.support.transfer import exported, imported, play_until, verified


def test_the_chase_keeps_the_wind_that_was_drawn_and_its_dice_verify(server, tmp_path):
    duel = Duel(server, scenario="skirmish/chase", seed=1)
    coming = duel.gm.view["game"]["coming"]
    assert imported(server, exported(duel.gm))["Gwen"].view["game"]["coming"] == coming

    ((when, wind),) = coming.items()
    play_until(int(when), duel.gm, duel.ann, duel.bob)
    assert duel.gm.view["game"]["wind"] == wind
    duel.gm.do("end_scene")
    assert verified(tmp_path, exported(duel.gm))[1] is None


def test_a_ship_s_own_post_and_her_unseen_past_are_kept(server):
    duel = Duel(server, scenario=scenario(ship("a")), seed=1)
    diana = {"name": "Diana", "side": "blue", "bow": [-6, 0], "heading": 0, "hidden": True}
    duel.gm.do("overrule", piece="ship", set=diana)
    play_until(2, duel.gm, duel.ann, duel.bob)
    duel.gm.do("overrule", piece="ship", key="diana", set={"hidden": False})
    duel.gm.do("pass_posts", posts=["blue/ship/diana"], to=2)

    seats = imported(server, exported(duel.gm))
    ours, theirs = (seats[name].view["game"]["sea"]["ships"]["diana"] for name in ("Ann", "Bob"))
    assert (len(ours["wake"]), theirs.get("wake", [])) == (3, [])
    assert seats["Ann"].view["seats"]["2"]["posts"] == ["a", "blue/ship/diana"]
