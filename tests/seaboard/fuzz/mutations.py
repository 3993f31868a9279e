"""Small changes to something valid: to its JSON, or to its bytes."""

import json
from typing import Any

from msgspec import inspect as types

from tests.seaboard.fuzz import awkward
from tests.seaboard.fuzz.values import bare, shape_of, shape_within

_SNIPPETS = [*(bytes([each]) for each in b'\0\xff\xc3\r\n"\\,;{}[]-.e'), b"\\ud800", b"[" * 2000]
_ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def mutated(maker, document, kind=Any):
    """A copy with up to three changes, most of which still fit `kind`."""
    document = json.loads(json.dumps(document))
    for _ in range(maker.rng.choice([1, 1, 1, 2, 3])):
        holder, shape, name = maker.rng.choice(list(_holders(document, shape_of(kind), "")))
        if isinstance(holder, dict) and (not holder or maker.chance(0.3)):
            _add(maker, holder, shape, name)
        elif holder:
            _change(maker, holder, shape, name)
    return json.loads(json.dumps(document))


def _holders(value, shape, name):
    """Each object and list. Only the start of a long list, lest a map take every change."""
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
            holder[field.encode_name] = _own(maker.make(field.type, field.encode_name))
        case types.DictType():
            holder[maker.key(shape, name)] = _own(maker.make(shape.value_type, name))
        case _:
            holder[maker.rng.choice(awkward.TEXTS)] = _own(awkward.anything(maker.rng))


def _change(maker, holder, shape, name):
    rng, is_object = maker.rng, isinstance(holder, dict)
    key = rng.choice(list(holder) if is_object else range(len(holder)))
    inner = shape_within(shape, key)

    if maker.chance(0.1):
        del holder[key]
    elif maker.chance(0.1) and is_object:
        holder[rng.choice(rng.choice([awkward.TEXTS, maker.vocabulary.words]))] = holder.pop(key)
    elif maker.chance(0.1) and not is_object:
        holder.append(_own(holder[key]))
    elif inner == types.AnyType() or maker.chance(0.15):
        holder[key] = _own(_akin(maker, holder[key]))
    else:
        holder[key] = _own(maker.make(inner, key if is_object else name))


def _akin(maker, value):
    """Usually of the same JSON type."""
    rng = maker.rng
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float) and maker.chance(0.9):
        return rng.choice([value + 1, value - 1, -value, rng.choice(awkward.INTEGERS)])
    if isinstance(value, str) and maker.chance(0.9):
        return rng.choice([awkward.spliced(rng, value), rng.choice(maker.vocabulary.words)])
    return awkward.anything(rng)


def _own(value):
    """A copy, so that a later change cannot reach a shared constant."""
    return json.loads(json.dumps(value))


def damaged(rng, data):
    """Cut short, in another encoding, or with a few bytes lost, repeated or put in."""
    start = rng.randint(0, len(data))
    end = start + rng.choice([0, 1, 1, 5, 50])
    return rng.choice(
        [
            data[:start],
            data[:start] + data[end:],
            data[:end] + data[start:],
            data[:start] + rng.choice(_SNIPPETS) + data[end:],
            data[:start] + as_bytes(rng.choice(awkward.TEXTS)) + data[end:],
            data[:start] + rng.randbytes(2) + data[end:],
            data.decode(errors="replace").encode(rng.choice(_ENCODINGS), "replace"),
        ]
    )


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def as_json(document):
    return json.dumps(document).encode()
