"""The samples, the schemas and the limits of scenario files, and fleet lists over HTTP."""

import json
import shutil
import subprocess
from copy import deepcopy
from functools import reduce
from io import StringIO
from operator import getitem

import pytest
from django.core.management import CommandError, call_command
from jsonschema import Draft202012Validator

from rules import registry
from rules.core.contract import Level
from rules.core.refusals import Malformed
from rules.core.simulation.selfplay import play_to_finish
from seaboard.library.files import design_from, read_document, scenario_from
from seaboard.library.schemas import schemas
from tests.support.server import ROOT

EXAMPLES = ROOT / "docs/examples"
FLEET = (EXAMPLES / "fleet.csv").read_bytes()
SAMPLES = {
    name: json.loads((EXAMPLES / f"{name}.json").read_bytes())
    for name in (*registry.GAMES, "design")
}


def changed(name, path, value):
    document = deepcopy(SAMPLES[name])
    *outer, last = path
    reduce(getitem, outer, document)[last] = value
    return document


def read(name, document):
    reader = design_from if name == "design" else scenario_from
    return reader(read_document(json.dumps(document).encode()))


def fits(name, document):
    return Draft202012Validator(schemas()[name]).is_valid(document)


def validate(path):
    call_command("validate", str(path), stdout=(printed := StringIO()))
    return printed.getvalue()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_schema_is_published_and_its_files_fit_it(client, name):
    schema = client.get(f"/schemas/{name}.json").json()
    shipped = registry.GAMES[name].scenario_folder.glob("*.json") if name != "design" else ()
    Draft202012Validator.check_schema(schema)

    for document in (SAMPLES[name], *(json.loads(file.read_bytes()) for file in shipped)):
        Draft202012Validator(schema).validate(document)


def test_there_is_no_schema_of_an_unknown_game(client):
    assert client.get("/schemas/chess.json").status_code == 404


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_patterns_mean_the_same_in_javascript():
    script = """
        const patterns = [];
        const schemas = JSON.parse(require("fs").readFileSync(0), (key, value) => {
          if (key === "pattern") patterns.push(new RegExp(value, "u"));
          return value;
        });
        const id = new RegExp(schemas.wsim.$defs.Side.properties.id.pattern, "u");
        console.log(JSON.stringify(["royal-oak", "Oak", "oak\\n"].map((each) => id.test(each))));
    """
    run = subprocess.run(
        ["node", "-e", script], input=json.dumps(schemas()), capture_output=True, text=True
    )

    assert run.stdout.strip() == "[true,false,false]", run.stderr


BROKEN = [
    ("wsim", ["ruleset"], "WSIM", "They are wsim, voyage, skirmish and scalawag"),
    ("wsim", ["format"], 2, "Expected `1`, got 2 - at `$.format`"),
    ("wsim", ["$schema"], 2, "unknown field `$schema`"),
    ("wsim", ["Wind"], {}, "unknown field `Wind` (try `wind`)"),
    ("wsim", ["wind"], {"toward": 0}, "field `velocity` is missing - at `$.wind`"),
    ("wsim", ["wind", "velocity"], 2.5, "2.5 will not do. Give a whole number"),
    ("wsim", ["ships", 0, "id"], "thetis\n", "an id of small letters, digits and hyphens"),
    ("wsim", ["ships", 1, "build", "quality"], "Crack ", "`green` or `poor`, got “Crack ”"),
    ("wsim", ["x - at `$.ships[9]"], 1, "unknown field"),
    ("voyage", ["places", "eastwick", "kind"], "Port", "got “Port” - at `$.places.eastwick.kind`"),
    ("voyage", ["places", "East Wick"], {}, "such as `royal-oak` - at a key of `$.places`"),
    ("voyage", ["forecast"], {"monday": 3}, "at a key of `$.forecast`"),
    ("skirmish", ["wind_changes", "8", "strength"], "storm", "`strong` or `gale`, got “storm”"),
    ("scalawag", ["starts", "east", "classes"], ["sloop"], "Expected `corvette`, "),
    (
        "design",
        ["armor", "bow"],
        {"Iron": 1},
        "`synthetic`, got “Iron” - at a key of `$.armor.bow`",
    ),
    ("design", ["weapons", 2, "ammo"], "shell", "got “shell” - at `$.weapons[2].ammo`"),
]
PAST_A_LIMIT = [
    ("wsim", ["ships"], SAMPLES["wsim"]["ships"][:1] * 301, "at most 300 - at `$.ships`"),
    ("wsim", ["land"], [[0, 9]] * 5001, "at most 5000 - at `$.land`"),
    ("voyage", ["ships"], SAMPLES["voyage"]["ships"] * 13, "at most 12 - at `$.ships`"),
    ("voyage", ["rows"], ["."] * 201, "at most 200 - at `$.rows`"),
    ("voyage", ["rows"], ["." * 201], "at most 200 - at `$.rows[0]`"),
    ("skirmish", ["ships"], SAMPLES["skirmish"]["ships"][:1] * 25, "at most 24 - at `$.ships`"),
    ("skirmish", ["ships", 0, "place"], [100_001, 0], "at most 100000"),
    ("scalawag", ["map", "width"], 81, "at most 80 - at `$.map.width`"),
]


@pytest.mark.parametrize(("name", "path", "value", "cause"), BROKEN + PAST_A_LIMIT)
def test_the_schema_and_the_reader_both_refuse(name, path, value, cause):
    document = changed(name, path, value)
    with pytest.raises(Malformed) as refusal:
        read(name, document)

    assert cause in str(refusal.value)
    assert not fits(name, document)


@pytest.mark.parametrize("name", SAMPLES)
def test_the_schema_and_the_reader_both_take_decimal_points_and_a_schema_key(name):
    document = json.loads(json.dumps(SAMPLES[name]), parse_int=float) | {"$schema": "any.json"}

    assert read(name, document) == read(name, SAMPLES[name])
    assert fits(name, document)


def test_a_number_too_large_to_hold_is_not_taken_for_nothing():
    data = json.dumps(changed("skirmish", ["escaping"], 0.125)).replace("0.125", "1e999")

    with pytest.raises(Malformed, match="too many digits"):
        scenario_from(read_document(data.encode()))


@pytest.mark.parametrize(
    ("file", "lines"),
    [
        ("wsim.json", ["Wind: toward 0, velocity 3", "bow [-6, 4], heading 1", "Land: [[0, 3], "]),
        ("voyage.json", ["\n  ._#^#P,......x......,__.\n", "eastwick: kind port, square [19, 6]"]),
        ("skirmish.json", ["place [-200, 0], heading 4", "8: from 1, strength strong"]),
        ("scalawag.json", ["width: 17", "height: 11", "east: hex [6, -3], heading 4"]),
        ("fleet.csv", ["of 4 ships", "Sirène (FR, Off the Skerries): rate 40", "crew 4-3-3"]),
    ],
)
def test_validate_prints_a_sample_as_understood(file, lines):
    printed = validate(EXAMPLES / file)

    assert [line for line in lines if line not in printed] == []


@pytest.mark.slow
@pytest.mark.parametrize("game", registry.GAMES.values(), ids=registry.GAMES)
def test_a_sample_can_be_played_to_a_win(game):
    scenario = read(game.id, SAMPLES[game.id])
    levels = dict.fromkeys(scenario.side_ids, Level.SKILLED)

    assert any(play_to_finish(game, scenario, levels, str(seed)).winner for seed in range(5))


def test_validate_tells_a_fleet_list_from_json_whatever_its_name(tmp_path):
    file = tmp_path / "saved.txt"

    file.write_text("[Draft]\n" + FLEET.decode("utf-8-sig"), "utf-16")
    assert validate(file).startswith("A fleet list of 4 ships")
    file.write_text("\n" + json.dumps(SAMPLES["wsim"]), "utf-16")
    assert validate(file).startswith("Off the Skerries: a scenario")
    file.write_text("{'tons': 45}")
    with pytest.raises(CommandError, match="not valid JSON"):
        validate(file)


def test_the_ships_of_a_posted_list_are_ready_for_a_scenario(client):
    ships = client.post("/api/fleets", FLEET, "text/csv").json()["ships"]
    build = SAMPLES["wsim"]["ships"][1]["build"]

    assert len(ships) == 4
    assert ships[3] == {
        "name": "Sirène",
        "nation": "FR",
        "engagement": "Off the Skerries",
        "build": build,
    }


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (FLEET.replace(b"2+2+2", b"2/2/2002"), 400, "Row 3, column K"),
        (b'{"tons": 45,}', 400, "looks like JSON"),
    ],
    ids=["a date", "JSON"],
)
def test_a_bad_list_is_refused_over_http(client, data, status, cause):
    response = client.post("/api/fleets", data, "text/csv")

    assert response.status_code == status
    assert cause in response.json()["error"]


@pytest.mark.parametrize(("each_way", "is_read"), [(35, True), (36, False)])
def test_a_shore_may_cross_itself_only_so_often(each_way, is_read):
    """Two slivers cross at four points, so 35 each way make 4,900 crossings."""
    places = range(1000, 1000 + 20 * each_way, 20)
    across = [[[900, at], [9000, at], [9000, at + 3]] for at in places]
    down = [[[y, x] for x, y in sliver] for sliver in across]
    document = changed("skirmish", ["shore"], {"coasts": across + down})

    if is_read:
        assert len(read("skirmish", document).shore.coasts) == 70
    else:
        with pytest.raises(Malformed, match="more than 5000 times"):
            read("skirmish", document)
