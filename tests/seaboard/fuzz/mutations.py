"""Small changes to something valid: to its JSON, or to its bytes."""

import json
from typing import Any

from msgspec import inspect as types

from tests.seaboard.fuzz import edge_values
from tests.seaboard.fuzz.values import bare, shape_of, shape_within

_SNIPPETS = [*(bytes([each]) for each in b'\0\xff\xc3\r\n"\\,;{}[]-.e'), b"\\ud800", b"[" * 2000]
_ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def mutated(maker, document, kind=Any):
    """Return a copy with up to three changes, most of which still fit `kind`."""
    document = json.loads(json.dumps(document))
    for _ in range(maker.rng.choice([1, 1, 1, 2, 3])):
        holder, shape, name = maker.rng.choice(list(_holders(document, shape_of(kind), "")))
        if isinstance(holder, dict) and (not holder or maker.chance(0.3)):
            _add(maker, holder, shape, name)
        elif holder:
            _change(maker, holder, shape, name)
    return json.loads(json.dumps(document))


def _holders(value, shape, name):
    """Yield each object and list.

    Only the start of a long list counts, or a map would take every change.
    """
    if isinstance(value, dict):
        yield value, shape, name
        for key, inner in value.items():
            if isinstance(inner, dict | list):
                yield from _holders(inner, shape_within(shape, key), key)
    elif isinstance(value, list):
        yield value, shape, name
        for index, inner in enumerate(value[:3]):
            yield from _holders(inner, shape_within(shape, index), name)


def _add(maker, holder, shape, name):
    options = bare(shape).types if isinstance(bare(shape), types.UnionType) else [shape]
    match shape := bare(options[0]):
        case types.StructType() if shape.fields:
            field = maker.rng.choice(shape.fields)
            holder[field.encode_name] = _copied(maker.make(field.type, field.encode_name))
        case types.DictType():
            holder[maker.key(shape, name)] = _copied(maker.make(shape.value_type, name))
        case _:
            holder[maker.rng.choice(edge_values.TEXTS)] = _copied(edge_values.anything(maker.rng))


def _change(maker, holder, shape, name):
    rng, is_object = maker.rng, isinstance(holder, dict)
    key = rng.choice(list(holder) if is_object else range(len(holder)))
    inner = shape_within(shape, key)

    if maker.chance(0.1):
        del holder[key]
    elif maker.chance(0.1) and is_object:
        holder[rng.choice(rng.choice([edge_values.TEXTS, maker.vocabulary.words]))] = holder.pop(
            key
        )
    elif maker.chance(0.1) and not is_object:
        holder.append(_copied(holder[key]))
    elif inner == types.AnyType() or maker.chance(0.15):
        holder[key] = _copied(_similar(maker, holder[key]))
    else:
        holder[key] = _copied(maker.make(inner, key if is_object else name))


def _similar(maker, value):
    """Return another value, usually of the same JSON type."""
    rng = maker.rng
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float) and maker.chance(0.9):
        return rng.choice([value + 1, value - 1, -value, rng.choice(edge_values.INTEGERS)])
    if isinstance(value, str) and maker.chance(0.9):
        return rng.choice([edge_values.spliced(rng, value), rng.choice(maker.vocabulary.words)])
    return edge_values.anything(rng)


def _copied(value):
    """Return a copy, so that a later change cannot reach a shared constant."""
    return json.loads(json.dumps(value))


def damaged(rng, data):
    """Return the bytes cut short, in another encoding, or with a few lost, repeated or put in."""
    start = rng.randint(0, len(data))
    end = start + rng.choice([0, 1, 1, 5, 50])
    return rng.choice(
        [
            data[:start],
            data[:start] + data[end:],
            data[:end] + data[start:],
            data[:start] + rng.choice(_SNIPPETS) + data[end:],
            data[:start] + as_bytes(rng.choice(edge_values.TEXTS)) + data[end:],
            data[:start] + rng.randbytes(2) + data[end:],
            data.decode(errors="replace").encode(rng.choice(_ENCODINGS), "replace"),
        ]
    )


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def as_json(document):
    return json.dumps(document).encode()
