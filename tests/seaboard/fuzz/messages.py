"""Commands and questions, as a careless or a curious client would write them."""

import msgspec

from rules import registry
from rules.referee import QUESTIONS
from seaboard.tables.domain.dispatch import TABLE_COMMANDS
from tests.seaboard.fuzz import edge_values
from tests.seaboard.fuzz.mutations import mutated
from tests.seaboard.fuzz.values import Maker, Vocabulary

_PLOTS = ["0", "1", "2", "9", "L", "R", "L1", "1R1", "L1R1", "B", "1B", "SL", "l 1", "LL"]
_STEPS = ["", "F", "FF", "LF", "FRF", "B", "LLLLLL", "F" * 100]
_DICE = ["d20", "2d6+1", "3d6-1d4", "100d1000", "0d6", "d1", "1" + "+1" * 49]
_CRAFTS = ["canoe", "skiff", "cog", "caravel", "carrack"]
_ONE_OF_EACH = ["wsim/even-match", "skirmish/chase", "scalawag/four-way", "voyage/first-voyage"]


def vocabulary_of(view):
    game = registry.GAMES[view["ruleset"]]
    known = Vocabulary(
        view,
        steps=_STEPS,
        dice=_DICE,
        craft=_CRAFTS,
        ruleset=registry.GAMES,
        scenario=_ONE_OF_EACH,
        to=["all", "side", "gm", "spectators", "seat:2"],
        design=game.editor.kit().stock,
        stock=game.editor.kit().stock,
    )
    known.by_field |= {"plots": _PLOTS, "seat": [1, 2, 3, 4]}
    return known


def table_command(maker, view):
    name = maker.rng.choice(list(TABLE_COMMANDS))
    message = maker.of(TABLE_COMMANDS[name])
    if not isinstance(message, dict) or maker.chance(0.2):
        return message
    return message | _free_parts(maker, view, name)


def _free_parts(maker, view, name):
    """Return values for the fields that a command's struct leaves to a game to read."""
    game = registry.GAMES[view["ruleset"]]
    if name == "set_options":
        return {"options": maker.of(game.options_type)}
    if name == "set_sheet":
        game = maker.rng.choice([each for each in registry.GAMES.values() if each.battle])
        craft = maker.rng.choice(_CRAFTS)
        sheet = mutated(maker, plain(game.battle.sheets[craft]), game.battle.sheet_type)
        return {"ruleset": game.id, "craft": craft, "sheet": sheet}
    if name == "new_scene" and maker.chance(0.5):
        scenario = registry.scenario(maker.rng.choice(_ONE_OF_EACH[:3]))
        return {"scenario": mutated(maker, plain(scenario), type(scenario))}
    return {}


def game_command(maker, view):
    """Return a prompt's default with something changed, or any of the game's commands made up."""
    commands = registry.GAMES[view["ruleset"]].commands
    if view["prompts"] and maker.chance(0.55):
        default = maker.rng.choice(view["prompts"])["default"]
        return order_like(maker, default, {**TABLE_COMMANDS, **commands}[default["do"]])

    message = maker.of(maker.rng.choice(list(commands.values())))
    return message | {"step": view["step"]} if isinstance(message, dict) else message


def order_like(maker, order, kind):
    envelope = {name: order[name] for name in ("do", "step") if name in order}
    if maker.chance(0.03):
        envelope["for_seat"] = maker.rng.choice([2, 3, edge_values.anything(maker.rng)])
    fields = {name: value for name, value in order.items() if name not in envelope}
    return mutated(maker, fields, kind) | envelope


def overrule(maker, view, pieces):
    """Return a made-up `overrule` command. `pieces` is as `/pieces` gives it."""
    rng, name = maker.rng, maker.rng.choice(list(pieces))
    form = registry.GAMES[view["ruleset"]].gm_controls[name].form
    keys = [*pieces[name]["present"]] * 4 + [None, None, rng.choice(edge_values.TEXTS)]
    changes = mutated(maker, {}, form) | mutated(maker, {}, form)
    for field in pieces[name]["fields"]:
        if field["name"] in changes and field.get("choices") and maker.chance(0.8):
            changes[field["name"]] = rng.choice(field["choices"])[0]

    message = {"do": "overrule", "piece": name, "key": rng.choice(keys), "set": changes}
    return message | {"remove": maker.chance(0.1)}


_FOR_QUESTIONS = Vocabulary(
    {"places": [[0, 1], [2, -1], [0, 4], [-3, 3]]},
    plot=_PLOTS,
    steps=_STEPS,
    players=["Ann", "Bob", "Cat", "Dan", "Eve"],
    tons=[20, 50, 100, 155],
    pounds=[6, 9, 12, 24, 32],
    dice=[1, 2, 3],
)


def question(rng, ask):
    return Maker(rng, _FOR_QUESTIONS, wrong_type_chance=0.005).of(QUESTIONS[ask])


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))
