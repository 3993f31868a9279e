"""The GM's hand on a game's pieces, without a table."""

from rules.core.overrules import edited


def overruled(game, state, piece, key, fields, dice):
    """With no key it adds one, or changes the only one that there is."""
    kind = game.pieces[piece]
    if key is None and kind.add:
        return kind.add(state, edited(kind.blank(state), fields), dice)

    form = edited(kind.read(state)[key or piece], fields)
    return kind.change(state, key or piece, form, dice)
