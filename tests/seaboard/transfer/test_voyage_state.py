"""A voyage's drawn ships and its encounters, through an export, an import and a check."""

import json

from tests.support.client import Seat, until
from tests.support.transfer import exported, imported, verified


def test_the_narrows_is_carried_whole_and_verified_and_keeps_the_gms_entry_private(
    server, tmp_path
):
    gm = Seat.host(server, scenario="voyage/the-narrows")
    ann = gm.invite("Ann")
    ann.do("take_side", side="crew")
    gm.do("set_encounters", one_day_in=1, entries=["A derelict, see room key 4"])
    gm.do("start")
    ann.answer()
    until(gm.default)
    gm.answer(text="A hulk drifts by.")

    copy = imported(server, exported(gm))
    assert copy["Gwen"].view["game"]["truth"] == gm.view["game"]["truth"]
    assert copy["Gwen"].default()["result"] == "pass"

    gm.do("end_scene")
    gm.do("show_all")
    file = exported(ann)
    assert verified(tmp_path, file)[1] is None
    assert "A hulk drifts by." in json.dumps(file)
    assert "room key" not in json.dumps(file)
