"""A game's glossary is one of its scripts, and it need not have one."""

from django import template

from rules.registry import GAMES
from seaboard.assets.files import assets

register = template.Library()


@register.simple_tag
def games_with_glossaries() -> list[str]:
    return [game for game in GAMES if f"js/{game}/glossary.js" in assets()]
