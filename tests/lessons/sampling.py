"""Seeded inputs for any registered lesson: an example state, with its declared fields varied.

Each field has its own generator, so adding a field does not change the values of the others.
"""

import random
from dataclasses import MISSING
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from smallworlds import BadInput, schema
from smallworlds.lessons.registry import load_example_states, load_lesson

UNSUPPORTED = object()


def sample_value(annotation, key, example=None, metadata=()):
    generator = random.Random(key)
    origin, arguments = get_origin(annotation), get_args(annotation)
    constraints = {type(item): item for item in metadata}
    if origin is Annotated:
        return sample_value(arguments[0], key, example, arguments[1:])
    if origin is Literal or annotation is bool:
        return generator.choice(arguments or (False, True))
    if origin in (Union, UnionType):
        return sample_value(arguments[0], key, example) if NoneType in arguments else UNSUPPORTED
    if schema.is_record(annotation):
        return sample_record(annotation, key, example or {})
    if annotation in (int, float) and (limits := constraints.get(schema.Range)):
        low, high = limits.minimum, limits.maximum
        typical = min(high, max(low, 0) + generator.choice([1, 2.5, 7, 50]))
        return annotation(generator.choice([low, high, typical, low + 0.3 * (typical - low)]))
    if alphabet := constraints.get(schema.Alphabet):
        weights = [generator.choice([0.01, 1, 1, 9]) for _ in alphabet.characters]
        length = generator.choice([0, 1, 2, 3, 9, 100, 1110])
        return "".join(generator.choices(alphabet.characters, weights, k=length))
    length = constraints.get(schema.Length)
    if origin is tuple and length and length.minimum == length.maximum:
        items = [sample_value(arguments[0], f"{key}{index}") for index in range(length.minimum)]
        return UNSUPPORTED if UNSUPPORTED in items else items
    return UNSUPPORTED


def sample_record(record_type, key, example):
    if not isinstance(example, dict):
        return UNSUPPORTED
    result = dict(example)
    for field in schema.get_fields(record_type):
        field_key = f"{key}.{field.key}"
        is_required = field.default is MISSING and field.key not in example
        if (
            is_required
            or schema.StoredSlice in field.metadata
            or random.Random(f"{field_key}?").random() < 0.5
        ):
            value = sample_value(field.annotation, field_key, example.get(field.key))
            if value is not UNSUPPORTED:
                result[field.key] = value
    try:
        schema.parse_json(record_type, result)
    except BadInput:
        return UNSUPPORTED
    return result


def sample_state(lesson, seed):
    examples = load_example_states(lesson)
    example = examples[seed % len(examples)]
    state = sample_record(load_lesson(lesson).inputs_type, f"{lesson}{seed}", example)
    return example if state is UNSUPPORTED else state
