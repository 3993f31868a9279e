"""JSON that fits a msgspec type, or nearly, made of what a real table or file holds."""

from collections import defaultdict
from functools import cache

from msgspec import inspect as types

from tests.seaboard.fuzz import edge_values

_SEQUENCES = types.ListType | types.VarTupleType | types.SetType | types.FrozenSetType
_NAMED_BY = {
    "ships": ["ship", "target", "ships", "key", "plots", "orders", "follow", "fates", "grapples"],
    "sides": ["side", "winner", "to"],
    "posts": ["posts", "captain"],
    "hands": ["hand"],
    "places": ["key"],
    "strangers": ["key", "ships", "fates"],
    "requests": ["request"],
}
"""The fields in which a command names the members of a view's collection."""

shape_of = cache(types.type_info)


class Vocabulary:
    """The words and places in a document, so that most of what is made up refers to something."""

    def __init__(self, document, **by_field):
        self.by_field = defaultdict(list, {name: list(each) for name, each in by_field.items()})
        self.ships, self.places = [], [[0, 0]]
        self._learn(document, "")
        self.by_field = {name: list(dict.fromkeys(each)) for name, each in self.by_field.items()}
        self.words = [word for each in self.by_field.values() for word in each if _is_word(word)]

    def _learn(self, value, name):
        if isinstance(value, dict):
            self._learn_members(name, value)
            for key, inner in value.items():
                self._learn(inner, key)
        elif isinstance(value, list):
            if len(value) == 2 and all(type(each) in (int, float) for each in value):
                self.places.append(value)
            self._learn_members(name, [v["id"] for v in value if isinstance(v, dict) and "id" in v])
            for inner in value:
                self._learn(inner, name)
        elif value is not None:
            self.by_field[name].append(value)

    def _learn_members(self, name, ids):
        for field in _NAMED_BY.get(name, ()):
            self.by_field[field] += ids
        if name == "ships":
            self.ships += ids


def _is_word(value):
    return isinstance(value, str) and len(value) <= 40


class Maker:
    """A maker of values. `wrong_type_chance` is how often one takes no notice of its type."""

    def __init__(self, rng, vocabulary, wrong_type_chance=0.02):
        self.rng, self.vocabulary, self.wrong_type_chance = rng, vocabulary, wrong_type_chance

    def chance(self, share):
        return self.rng.random() < share

    def of(self, kind):
        return self.make(shape_of(kind))

    def make(self, shape, name=""):
        shape = bare(shape)
        if self.chance(self.wrong_type_chance):
            return edge_values.anything(self.rng)
        if isinstance(shape, types.UnionType):
            return self.make(self.rng.choice(shape.types), name)
        if isinstance(shape, types.StructType):
            return self._struct(shape)
        if isinstance(shape, types.TupleType | types.NamedTupleType):
            return self._tuple(shape, name)
        if isinstance(shape, _SEQUENCES):
            return self._list(shape, name)
        if isinstance(shape, types.DictType):
            return self._dict(shape, name)
        return self._scalar(shape, name)

    def _scalar(self, shape, name):
        match shape:
            case types.NoneType():
                return None
            case types.BoolType():
                return self.chance(0.5)
            case types.EnumType():
                return self.rng.choice(list(shape.cls)).value
            case types.LiteralType():
                return self.rng.choice(shape.values)
            case types.IntType() | types.FloatType():
                return self._number(shape, name)
            case types.StrType():
                return self._text(shape, name)
        return edge_values.anything(self.rng)

    def _struct(self, shape):
        if shape.array_like:
            return self._tuple(shape, "")

        made = {shape.tag_field: shape.tag} if shape.tag_field else {}
        share = self.rng.choice([0.15, 0.4, 0.8])
        for field in shape.fields:
            if field.required or self.chance(share):
                made[field.encode_name] = self.make(field.type, field.encode_name)
        return made

    def _tuple(self, shape, name):
        items = item_shapes(shape)
        are_numbers = all(isinstance(bare(i), types.IntType | types.FloatType) for i in items)
        if len(items) == 2 and are_numbers and self.chance(0.8):
            place = self.rng.choice(self.vocabulary.places)
            return [round(each) + self.rng.choice([0, 0, 0, 1, -1, 3, -40]) for each in place]
        return [self.make(item, name) for item in items]

    def _list(self, shape, name):
        if self.chance(0.04):
            return [self.make(shape.item_type, name)] * min(shape.max_length or 300, 300)
        count = max(shape.min_length or 0, self.rng.choice([0, 1, 1, 1, 2, 2, 3, 4]))
        return [self.make(shape.item_type, name) for _ in range(count)]

    def _dict(self, shape, name):
        count = self.rng.choice([0, 1, 1, 1, 2])
        return {self.key(shape, name): self.make(shape.value_type, name) for _ in range(count)}

    def key(self, shape, name):
        is_text = isinstance(bare(shape.key_type), types.StrType)
        if is_text and self.vocabulary.ships and self.chance(0.6):
            return self.rng.choice(self.vocabulary.ships)
        return str(self.make(shape.key_type, name))

    def _number(self, shape, name):
        """Return a number within its range, and often at the very end of it."""
        is_whole = isinstance(shape, types.IntType)
        extremes = edge_values.INTEGERS if is_whole else edge_values.FLOATS
        ends = [end for end in (shape.ge, shape.le) if end is not None]
        seen = [each for each in self._seen(name) if type(each) in (int, type(extremes[0]))]
        usual = [*range(-1, 7), self.rng.randint(0, 20), self.rng.randint(0, 200)]

        pool = self.rng.choice([usual, usual, seen, seen, ends, extremes])
        allowed = [each for each in pool or usual if _is_within(shape, each)]
        return self.rng.choice(allowed or ends or usual)

    def _text(self, shape, name):
        seen = [each for each in self._seen(name) if isinstance(each, str)]
        word = self.rng.choice(seen if seen and self.chance(0.9) else self.vocabulary.words)
        if self.chance(0.9 if shape.pattern else 0.75):
            return word
        longest = self.rng.choice("x9W⛵ ") * min(shape.max_length or 5000, 10_000)
        odd = [longest, self.rng.choice(edge_values.TEXTS), edge_values.spliced(self.rng, word)]
        return self.rng.choice(odd)

    def _seen(self, name):
        return self.vocabulary.by_field.get(name, ())


def _is_within(shape, number):
    return (
        (shape.ge is None or number >= shape.ge)
        and (shape.gt is None or number > shape.gt)
        and (shape.le is None or number <= shape.le)
        and (shape.lt is None or number < shape.lt)
    )


def bare(shape):
    return bare(shape.type) if isinstance(shape, types.Metadata) else shape


def item_shapes(shape):
    """Return the types of the items of a tuple of any kind."""
    if isinstance(shape, types.TupleType):
        return shape.item_types
    return [field.type for field in shape.fields]


def shape_within(shape, key):
    """Return the type that belongs at a key or an index, as far as the outer type says."""
    match shape := bare(shape):
        case types.UnionType():
            inner = (shape_within(each, key) for each in shape.types)
            return next((each for each in inner if each != types.AnyType()), types.AnyType())
        case types.StructType() if isinstance(key, str):
            return next((f.type for f in shape.fields if f.encode_name == key), types.AnyType())
        case types.DictType() if isinstance(key, str):
            return shape.value_type
        case types.TupleType() | types.NamedTupleType() if isinstance(key, int):
            return dict(enumerate(item_shapes(shape))).get(key, types.AnyType())
    is_an_item = isinstance(shape, _SEQUENCES) and isinstance(key, int)
    return shape.item_type if is_an_item else types.AnyType()
