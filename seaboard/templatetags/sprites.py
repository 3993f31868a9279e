"""Lucide's icons as the symbols of an SVG sprite."""

from functools import cache
from importlib.resources import files
from zipfile import ZipFile

from django import template
from django.utils.safestring import SafeString

register = template.Library()

_NAMESPACE = ' xmlns="http://www.w3.org/2000/svg"'


@register.filter
@cache
def as_symbols(names: tuple[str, ...]) -> SafeString:
    """Return a `<symbol>` for each icon.

    Lucide's own tag opens its archive afresh for each, which would stop every table for a second.
    """
    with (files("lucide") / "lucide.zip").open("rb") as file, ZipFile(file) as archive:
        icons = {name: " ".join(archive.read(f"{name}.svg").decode().split()) for name in names}
    symbols = (
        f'<symbol id="icon-{name}" viewBox="0 0 24 24">{svg.replace(_NAMESPACE, "")}</symbol>'
        for name, svg in icons.items()
    )
    return SafeString("".join(symbols))
