"""Keeps a turn's state as a patch to an earlier turn's, so that what has not changed is not copied.

Most turns are a patch to their base, which is the last turn that was kept whole. Reading any turn
therefore takes two states at most. A JSON Merge Patch would not do, because a state holds nulls,
and the order of its ships matters.

Stored tables and exports hold these patches, so `Patch` and `patched` must never change meaning.
"""

from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from seaboard.tables.domain.merge_patches import fields_of, is_object

_SMALL_STATE = 4096
"""A state of up to this many characters is kept whole, since a patch would save little."""
_SMALL_VALUE = 100
"""A value of up to this many bytes is replaced and not patched, for the same reason."""


class Patch(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The changes to one JSON object."""

    put: dict[str, Raw] = {}
    """The fields to add or replace."""
    edit: dict[str, "Patch"] = {}
    """The changes to fields that are themselves objects."""
    keys: list[str] | None = None
    """Every key of the result in order, if any was removed or is not where `put` leaves it."""


def patch_between(old: str | Raw, new: str | Raw) -> Patch:
    """Return the patch that turns one JSON object into another, byte for byte."""
    before, after, patch = fields_of(old), fields_of(new), Patch()
    for key, value in after.items():
        was = before.get(key)
        if was == value:
            continue
        if was is not None and len(value) > _SMALL_VALUE and is_object(was) and is_object(value):
            patch.edit[key] = patch_between(was, value)
        else:
            patch.put[key] = value
    if list(before | after) != list(after):
        patch.keys = list(after)
    return patch


def patched(base: str | Raw, patch: str | bytes) -> str:
    """Return a base with a patch applied. Raise `KeyError` or msgspec's errors if it cannot be."""
    return _apply(base, msgspec.json.decode(patch, type=Patch)).decode()


def _apply(old: str | Raw, patch: Patch) -> bytes:
    fields = fields_of(old)
    fields |= {key: Raw(_apply(fields[key], inner)) for key, inner in patch.edit.items()}
    fields |= patch.put
    if patch.keys is not None:
        fields = {key: fields[key] for key in patch.keys}
    return msgspec.json.encode(fields)


class Base(NamedTuple):
    """A turn that was kept whole, with the version of the table that stored it."""

    version: int
    turn: int
    state: str


class Packed(NamedTuple):
    """A turn's state as it is kept: a patch to the base with that version, or else whole."""

    base: int | None
    text: str


def is_always_whole(state: str) -> bool:
    """Return whether a state is too small to be worth patching."""
    return len(state) <= _SMALL_STATE


class TurnPacker:
    """Packs one scene's turns, which must be given in the order in which they were stored."""

    def __init__(self, base: Base | None = None) -> None:
        self._base = base

    def pack(self, version: int, turn: int, state: str) -> Packed:
        """Return a turn as a patch, or keep it whole and make it the base of those that follow.

        Patches grow as their base gets older. It is replaced once they have cost about as much as
        it did, or if it is damaged.
        """
        base = self._base
        if base and not is_always_whole(state):
            with suppress(msgspec.DecodeError):
                patch = msgspec.json.encode(patch_between(base.state, state)).decode()
                if len(patch) * max(abs(turn - base.turn), 2) < 2 * len(state):
                    return Packed(base.version, patch)
        self._base = Base(version, turn, state)
        return Packed(None, state)
