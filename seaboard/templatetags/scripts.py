"""A page names all its modules at once, or the browser would find them one import at a time."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from seaboard.assets import modules_of

register = template.Library()


@register.simple_tag
@cache
def script(name: str, *rulesets: str) -> str:
    """The page's script, by its path under `static/js`, and the games that it will load."""
    modules = modules_of(f"js/{name}", *(f"js/{ruleset}/index.js" for ruleset in rulesets))
    main, *others = map(static, modules)
    preloads = format_html_join("\n", '<link rel="modulepreload" href="{}">', zip(others))
    return format_html('<script type="module" src="{}"></script>\n{}', main, preloads)
