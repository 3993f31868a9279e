"""A tag that lists the games that have a glossary."""

from django import template

from rules.registry import GAMES
from seaboard.assets.files import assets

register = template.Library()


@register.simple_tag
def games_with_glossaries() -> list[str]:
    """Return the ids of the games that have a `glossary.js`, which is optional."""
    return [game for game in GAMES if f"js/{game}/glossary.js" in assets()]
