"""A tag that loads a page's script, and all that it imports, as one bundle."""

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html

from seaboard.assets.bundles import RUNNER, bundle_name

register = template.Library()


@register.simple_tag
def script(name: str, ruleset: str = "") -> str:
    """Return the tags for a script, by its path under `static/js`, and a game that it will load."""
    scripts = [f"{ruleset}/index.js", name] if ruleset else [name]
    return format_html(
        '<script type="module" src="{}{}"></script>\n<link rel="modulepreload" href="{}">',
        settings.STATIC_URL,
        bundle_name(*scripts),
        static(RUNNER),
    )
