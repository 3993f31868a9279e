"""Overruling a game directly, without a table."""

from rules.core.gm.controls import with_changes


def overruled(game, state, piece, key, fields, dice):
    """Apply an overrule. With no key it adds one, or changes the only one that there is."""
    kind = game.gm_controls[piece]
    if key is None and kind.add:
        return kind.add(state, with_changes(kind.blank(state), fields), dice)

    form = with_changes(kind.read(state)[key or piece], fields)
    return kind.change(state, key or piece, form, dice)
