"""A tag is stored or sent, so renaming a class must not change it."""

import ast
import importlib

from msgspec import Struct

from tests.support.server import ROOT


def tagged_structs():
    """Yield each struct that has a tag and no subclass, with the node that defines it."""
    files = [file for package in ("rules", "seaboard") for file in (ROOT / package).rglob("*.py")]
    defined = []
    for file in files:
        nodes = [node for node in ast.parse(file.read_bytes()).body if type(node) is ast.ClassDef]
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        defined += [(getattr(importlib.import_module(name), node.name), node) for node in nodes]
    for kind, node in defined:
        if issubclass(kind, Struct) and kind.__struct_config__.tag and not kind.__subclasses__():
            yield kind, node


def test_every_tag_is_written_out_on_its_own_class():
    written = {
        kind: [ast.literal_eval(each.value) for each in node.keywords if each.arg == "tag"]
        for kind, node in tagged_structs()
    }
    assert len(written) > 100
    assert [kind for kind, tags in written.items() if tags != [kind.__struct_config__.tag]] == []
