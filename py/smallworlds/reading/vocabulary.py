"""The built-in sets of categories, and the normal form in which values are compared."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from smallworlds.reading.limits import MAX_LABEL
from smallworlds.reading.numerals import is_number, parse_number

Kind = Literal["globe", "die", "categories"]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    kind: Kind
    categories: tuple[str, ...]
    success: str | None
    # Maps each normalized spelling to its index in `categories`.
    index: dict[str, int]
    # The characters that may be typed in one run, as in WLW.
    alphabet: str = ""


def _create_vocabulary(kind: Kind, success: str, alphabet: str, *spellings: str) -> Vocabulary:
    words = [line.split() for line in spellings]
    index = {word.casefold(): i for i, line in enumerate(words) for word in line}
    return Vocabulary(kind, tuple(line[0] for line in words), success, index, alphabet)


GLOBE = _create_vocabulary(
    "globe", "W", "wl", "W water waters wasser agua eau", "L land lands tierra terre"
)
DIE = _create_vocabulary("die", "6", "123456", *"123456")
BINARY = _create_vocabulary("categories", "1", "01", "1", "0")
TRIAL = _create_vocabulary(
    "categories", "success", "sf", "success successes s", "failure failures f"
)
VOCABULARIES = (
    GLOBE,
    BINARY,
    DIE,
    _create_vocabulary("categories", "heads", "ht", "heads head h", "tails tail t"),
    _create_vocabulary("categories", "yes", "yn", "yes y ja oui sí si", "no n nein non"),
    _create_vocabulary("categories", "true", "tf", "true t wahr vrai", "false f falsch faux"),
    TRIAL,
)
KNOWN_VALUES = frozenset(word for vocabulary in VOCABULARIES for word in vocabulary.index)
_MISSING_WORDS = ("na", "nan", "n/a", "#n/a", "<na>", "na's", "null", "#nv", "(blank)", "(leer)")
MISSING = frozenset(("", "-", "--", "–", "—", ".", "?", *_MISSING_WORDS))

_QUOTES = "\"'`‘’“”„«» "
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))
_COUNT_OF = re.compile(r"(?i)^((count|number|no\.) of|how many( were)?|n|#)[ _]|[ _]count$|\?$")
_FACE_NAMES = ("one", "two", "three", "four", "five", "six")
_WHOLE = re.compile(r"\d+(?=[.,]0{1,2}$|\.0{4,}$|(\.0+)?e\+00$)")


def clean_label(value: str) -> str:
    """Remove a value's quotes, invisible characters and repeated spaces."""
    return " ".join(value[: MAX_LABEL + 1].translate(_INVISIBLE).strip(_QUOTES).split())


@lru_cache(maxsize=2**14)
def normalize_value(value: str) -> str:
    """Give one form for all spellings of a value: "Water " is water, and 6.0 is 6."""
    text = unicodedata.normalize("NFKC", clean_label(value)).casefold()
    whole = _WHOLE.match(text)
    return whole[0] if whole else text


def find_vocabulary(keys: Collection[str]) -> Vocabulary | None:
    """Find the first built-in vocabulary that holds every one of the normalized values."""
    return next((v for v in VOCABULARIES if keys and all(key in v.index for key in keys)), None)


def choose_vocabulary(texts: Collection[str], kind: str | None) -> Vocabulary:
    """Use the vocabulary that `kind` states or that holds all `texts`, or else make one of them."""
    labels: dict[str, str] = {}
    for key, text in zip(map(normalize_value, texts), texts, strict=True):
        labels.setdefault(key, key if key.isdecimal() else clean_label(text))
    built_in = {"globe": GLOBE, "die": DIE, "labels": None}.get(kind or "", find_vocabulary(labels))
    order = list(labels)
    if all(map(is_number, order)):
        order.sort(key=parse_number)
    index = {key: i for i, key in enumerate(order)}
    return built_in or Vocabulary("categories", tuple(labels[key] for key in order), None, index)


def is_word_value(value: str) -> bool:
    """Whether this is a built-in value other than a number, or a run of such letters."""
    key = normalize_value(value)
    is_known = key in KNOWN_VALUES or any(not key.strip(v.alphabet) for v in VOCABULARIES)
    return bool(key) and is_known and not key.isdigit()


def get_counted_label(heading: str) -> str:
    """Get what a heading counts: "water count" and "How many water?" are both water."""
    if heading.casefold() in _FACE_NAMES:
        return str(_FACE_NAMES.index(heading.casefold()) + 1)
    label = _COUNT_OF.sub("", heading)
    return label if is_word_value(label) else heading
