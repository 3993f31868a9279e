"""The sample files and real exports, each with something changed."""

import csv
import io
import json
from functools import cache

from rules import registry
from seaboard.tables.domain.room import Room
from seaboard.transfer.format import TableFile
from tests.seaboard.fuzz import edge_values
from tests.seaboard.fuzz.mutations import as_bytes, as_json, damaged, mutated
from tests.seaboard.fuzz.values import Maker, Vocabulary
from tests.support.server import ROOT

_EXAMPLES = ROOT / "docs" / "examples"
_EXPORTS = ROOT / "tests" / "seaboard" / "transfer" / "saved"
_RICHER = {
    "wsim": "wsim/droits-de-l-homme",
    "voyage": "voyage/the-narrows",
    "skirmish": "skirmish/lee-shore",
    "scalawag": "scalawag/corvettes-and-dreadnought",
}
_CELLS = ["74.0", "74,00", "1.5", "3-3-2", "3/3/2002", "3+", "1+1+1+1+1", "nan", "inf", "sep=;"]


@cache
def _sample(path):
    document = json.loads(path.read_bytes())
    return document, Vocabulary(document)


def _saved(rng, document):
    return damaged(rng, as_json(document)) if rng.random() < 0.1 else as_json(document)


def _changed(rng, path, kind):
    document, vocabulary = _sample(path)
    return _saved(rng, mutated(Maker(rng, vocabulary), document, kind))


def scenario(rng, ruleset):
    path = rng.choice([_EXAMPLES / f"{ruleset}.json", registry.scenario_file(_RICHER[ruleset])])
    return _changed(rng, path, registry.GAMES[ruleset].scenario_type)


def design(rng):
    kind = registry.SHIPYARDS[registry.FIRST_SHIPYARD].design_type
    return _changed(rng, _EXAMPLES / "design.json", kind)


def export(rng, ruleset):
    """Return a changed export.

    The file's struct leaves states untyped, so they are changed as their game has them.
    """
    original, vocabulary = _sample(_EXPORTS / f"format-1-{ruleset}.json")
    file, game = json.loads(as_json(original)), registry.GAMES[ruleset]
    scene, maker = file["scenes"][0], Maker(rng, vocabulary)
    holder, key, kind = rng.choice(
        [
            *[({"file": file}, "file", TableFile), (file, "room", Room)] * 2,
            *[(scene["state"], "fields", game.state_type)] * 3,
            (rng.choice(scene["turns"])["state"], "fields", game.state_type),
            (scene, "scenario", game.scenario_type),
            (scene, "options", game.options_type),
        ]
    )
    holder[key] = mutated(maker, holder[key], kind)
    return _saved(rng, holder.get("file", file))


def fleet_list(rng):
    rows = list(csv.reader((_EXAMPLES / "fleet.csv").read_text("utf-8-sig").splitlines()))
    for _ in range(rng.randint(1, 2)):
        _change_a_row(rng, rows)

    sheet = io.StringIO()
    csv.writer(sheet, delimiter=rng.choice(",;\t")).writerows(rows)
    data = as_bytes(sheet.getvalue())
    return damaged(rng, data) if rng.random() < 0.3 else data


def _change_a_row(rng, rows):
    row = rng.choice(rows)
    column = rng.randrange(len(row))
    if rng.random() < 0.1:
        rows.insert(rng.randrange(len(rows)), row[: column + 1] * rng.choice([1, 2, 200]))
    else:
        number = str(rng.choice(edge_values.INTEGERS + edge_values.FLOATS))
        cells = [
            rng.choice(edge_values.TEXTS),
            rng.choice(_CELLS),
            edge_values.spliced(rng, row[column]),
        ]
        row[column] = rng.choice([*cells, number, rng.choice(rng.choice(rows))])
