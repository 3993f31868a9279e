"""Joins a script and the modules that it imports into one response.

A table's page is about a hundred modules, and a tunnel may allow only 200 requests in flight among
all its visitors. So each module is wrapped in a function, for `static/js/bundle-loader.js` to run
once. Only its `import` and `export` statements are rewritten, and its JSDoc comments are left out.

A bundle's name is `bundle/HELD~WANTED`, where each is a list of paths under `static/js` with commas
between them. It has all that the wanted scripts need and the held ones lack, and runs the last.
"""

import json
import posixpath
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from graphlib import TopologicalSorter

from seaboard.assets.files import Asset, assets

RUNNER = "js/bundle-loader.js"

_MOST_WANTED = 2  # A page wants its own script and its game's.
_NAME = re.compile(r"bundle/([^~]*)~([^~]+)")

_FROM = re.compile(
    r"""^(import|export) (?:(\{[^}]*\}|\* as \w+) from )?["'](\.\.?/[^"']+)["'];?""", re.MULTILINE
)
_DECLARATION = re.compile(
    r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+|[{[][\w$,\s]*[]}] =))", re.MULTILINE
)
_LIST = re.compile(r"^export \{([^}]*)\};?", re.MULTILINE)
_ANY_OTHER = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_DYNAMIC_IMPORT = re.compile(r"(?<![\w$.])import(?=\(|\.meta\.url)")
_JSDOC_LINES = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Module:
    """A script that has been rewritten as a function, and the paths that it imports."""

    function: str
    """An async function that is given the module's own `import`, and returns its exports."""
    imports: list[str]


def bundle_name(*wanted: str) -> str:
    """Return the name of the bundle for a page that wants these scripts and holds none yet."""
    return f"bundle/~{','.join(wanted)}"


def bundle(name: str) -> Asset | None:
    """Return the bundle of that name, or None if the name is not a bundle's."""
    if not (found := _NAME.fullmatch(name)):
        return None
    held, wanted = found[1].split(","), found[2].split(",")
    if len(wanted) > _MOST_WANTED or not all(map(_exists, wanted)):
        return None

    # A page that was opened before an upgrade may hold scripts that are gone, and lack new ones.
    already_held = modules_of(*filter(_exists, held)) - set(wanted)
    return _join_modules(
        frozenset(modules_of(*wanted) - already_held), tuple(wanted), name.count("/")
    )


def modules_of(*scripts: str) -> set[str]:
    """Return the scripts, and all that they need before they can run."""
    return set().union(*map(_modules_of, set(scripts)))


def clear_bundle_caches() -> None:
    """Forget all that was worked out from the scripts. Call it when they have changed."""
    for cached in (_load_module, _modules_of, _join_modules):
        cached.cache_clear()


@cache
def _modules_of(script: str) -> frozenset[str]:
    """Return one script and all that it imports, directly or not."""
    imports: dict[str, list[str]] = {}
    waiting = [script]
    while waiting:
        if (path := waiting.pop()) not in imports:
            imports[path] = _load_module(path).imports
            waiting += imports[path]
    # It raises for modules that import each other, which would wait for each other for ever.
    return frozenset(TopologicalSorter(imports).static_order())


@lru_cache(maxsize=64)
def _join_modules(paths: frozenset[str], wanted: tuple[str, ...], depth: int) -> Asset:
    """Return the bundle that defines the modules in `paths` and runs the last of `wanted`.

    `depth` is the number of slashes in the bundle's name, which its import of the runner must
    climb.
    """
    functions = "".join(f'"{path}": ({_load_module(path).function}),\n' for path in sorted(paths))
    text = (
        f'import {{ start }} from "{"../" * depth}{RUNNER}";\n'
        f"await start({json.dumps(wanted)}, {{\n{functions}}});\n"
    )
    return Asset("bundle.js", text.encode())


def _exists(path: str) -> bool:
    """Return whether there is a script at this path under `static/js`."""
    return path.endswith(".js") and f"js/{path}" in assets()


@cache
def _load_module(path: str) -> Module:
    """Return the script at this path under `static/js`, wrapped as a function."""
    return wrap_module(path, assets()[f"js/{path}"].source.decode())


def wrap_module(path: str, source: str) -> Module:
    """Return a module's source rewritten as a function.

    It raises ValueError for an `import` or `export` statement that it cannot rewrite.
    """
    imports: list[str] = []
    exports: list[str] = []

    def rewrite_from(found: re.Match[str]) -> str:
        keyword, names, relative = found.groups("{}")
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), relative)))
        other = f'await $import("{relative}")'
        if names.startswith("*"):
            whole = names.removeprefix("* as ")
            if keyword == "import":
                return f"const {whole} = {other};"
            exports.append(f"{whole}: {other}")
            return ""
        pairs = _name_pairs(names[1:-1])
        if keyword == "export":
            exports.extend(f"{new}: ${new}" for _, new in pairs)
            pairs = [(old, f"${new}") for old, new in pairs]
        return f"const {{ {', '.join(_property(old, new) for old, new in pairs)} }} = {other};"

    def rewrite_declaration(found: re.Match[str]) -> str:
        exports.extend(re.findall(r"[\w$]+", found[1]))
        return ""

    def rewrite_list(found: re.Match[str]) -> str:
        exports.extend(_property(new, old) for old, new in _name_pairs(found[1]))
        return ""

    text = _FROM.sub(rewrite_from, _DYNAMIC_IMPORT.sub("$import", _JSDOC_LINES.sub("", source)))
    text = _LIST.sub(rewrite_list, _DECLARATION.sub(rewrite_declaration, text))
    if other := _ANY_OTHER.search(text):
        raise ValueError(
            f"static/js/{path} has `{other[0]}`. A script may import by name from a relative "
            "path, and export constants, functions and classes by name."
        )
    return Module(
        f"async function ($import) {{\n{text}\nreturn {{ {', '.join(exports)} }};\n}}", imports
    )


def _name_pairs(names: str) -> list[tuple[str, str]]:
    """Return each name of `a, b as c` with what it becomes."""
    return [(words[0], words[-1]) for each in names.split(",") if (words := each.split())]


def _property(key: str, value: str) -> str:
    """Return a property of a JavaScript object, in its short form if it has one."""
    return key if key == value else f"{key}: {value}"
