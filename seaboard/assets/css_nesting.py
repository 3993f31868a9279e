"""Writes nested CSS rules out flat, since Safari before 17.2 drops some or all of them."""

from collections.abc import Iterator
from itertools import groupby

import tinycss2
from tinycss2.ast import AtRule, Declaration, Node, ParseError, QualifiedRule

_GROUPING_RULES = ("media", "supports", "container", "layer")


def flatten_css(sheet: str) -> str:
    """Return a style sheet that has the same effect, with no rule inside a style rule.

    `.a, .b { > p { color: red } }` becomes `:is(.a, .b) > p { color: red }`. Nesting is defined
    in terms of `:is()`, so each selector keeps its specificity.
    """
    rules = tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)
    return "\n".join(_flatten_nodes(rules, parent=""))


def _flatten_nodes(nodes: list[Node], parent: str) -> Iterator[str]:
    """Yield flat rules, in order, for the contents of the rule whose selector is `parent`."""
    for are_declarations, run in groupby(nodes, lambda node: isinstance(node, Declaration)):
        if are_declarations:
            yield f"{parent} {{ {' '.join(each.serialize() + ';' for each in run)} }}"
        else:
            for rule in run:
                yield from _flatten_rule(rule, parent)


def _flatten_rule(rule: Node, parent: str) -> Iterator[str]:
    """Yield the flat rules for one rule, which is inside the selector `parent`."""
    if isinstance(rule, ParseError):
        raise ValueError(f"A style sheet has an error on line {rule.source_line}: {rule.message}")
    if isinstance(rule, QualifiedRule):
        yield from _flatten_nodes(_contents(rule), _resolve_selector(rule.prelude, parent))
    elif rule.lower_at_keyword in _GROUPING_RULES and rule.content is not None:
        yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{"
        yield from _flatten_nodes(_contents(rule), parent)
        yield "}"
    else:
        yield rule.serialize()


def _contents(rule: QualifiedRule | AtRule) -> list[Node]:
    """Return the declarations and rules inside a rule's braces."""
    nodes: list[Node] = tinycss2.parse_blocks_contents(
        rule.content, skip_comments=True, skip_whitespace=True
    )
    return nodes


def _resolve_selector(tokens: list[Node], parent: str) -> str:
    """Return a selector list with its parent in place of each `&`, written or implied."""
    if not parent:
        return str(tinycss2.serialize(tokens)).strip()

    selectors = []
    for is_comma, run in groupby(tokens, lambda token: token == ","):
        if not is_comma:
            selector = list(run)
            has_parent = _substitute_parent(selector, f":is({parent})")
            text = tinycss2.serialize(selector).strip()
            is_relative = not has_parent or text.startswith((">", "+", "~"))
            selectors.append(f":is({parent}) {text}" if is_relative else text)
    return ", ".join(selectors)


def _substitute_parent(tokens: list[Node], parent: str) -> bool:
    """Replace each `&` with `parent`, and return whether there was any.

    This includes those inside `:not()` and the like.
    """
    found = False
    for token in tokens:
        if token == "&":
            token.value, found = parent, True
        elif token.type == "function":
            found |= _substitute_parent(token.arguments, parent)
    return found
