"""Typed tallies, in data and in class lines: 6 W 3 L, W: 6, L: 3, 6/9 and 6 water in 9 tosses."""

import re

from smallworlds.reading import headings
from smallworlds.reading.messages import create_error, quote_text
from smallworlds.reading.numerals import parse_count
from smallworlds.reading.vocabulary import KNOWN_VALUES, find_vocabulary, is_word_value

_COUNT = r"(?P<count>[-−]?\d+(?:[,.]\d{3})*(?:\.\d+)?)"
_QUOTED = "\"[^\"]*\"|'[^']*'"
_NAME = rf"(?P<name>{_QUOTED}|[^\s\d,;:=]+)"
# Pairs such as W: 6, then 6 W, then W 6.
_PAIRS = (
    rf"(?P<name>{_QUOTED}|[^:=,;]+?) ?[:=] ?{_COUNT}(?:[,;] ?| |$)",
    rf"{_COUNT}[ ,;:]{{0,3}}{_NAME}[ ,;]*",
    rf"{_NAME}[ ,;]{{0,3}}{_COUNT}[ ,;]*",
)
_FILLER = re.compile(r"(?<!\S)(?:and|[x×&+-]|times) ")
# Marks around a count: W (6), W x6 and W 6 times.
_MARKED_COUNT = re.compile(r"\((\d+)\)|(?<= )[x×](\d+)\b|\b(\d+) times\b")
_LABEL_FIRST = re.compile(r"([^\W\d]+)[ :=]+(\d+ ?(?:/|out of|of|in) ?\d+)")
_FRACTION = re.compile(
    rf"{_COUNT} ?((?!out )[^\W\d]+?)? ?(?:/|out of|of|in) ?(\d[\d,.]*)(?: ([^\W\d]+))?", re.I
)


def parse_tally(text: str) -> dict[str, str]:
    """Map each label to its count, or give an empty dictionary if `text` is not a tally."""
    phrase = " ".join(text.split()).removesuffix(".")
    phrase = _MARKED_COUNT.sub(r"\1\2\3", phrase)
    if match := _LABEL_FIRST.fullmatch(phrase):
        return parse_tally(f"{match[2]} {match[1]}") if _is_counted(match[1]) else {}
    if match := _FRACTION.fullmatch(phrase):
        units = list(filter(_is_counted, filter(None, (match[2], match[4]))))
        label = (*units, match[2] or "W")[0]
        return {} if units[1:] else _complete_fraction(label, match[1], match[3])
    tally = _parse_pairs(phrase)
    names = [name.strip("\"'").casefold() for name in tally]
    # W = 6, N = 9. After Y, N means no.
    for label, trials in (tally, reversed(tally)) if len(tally) == 2 else ():
        if _is_counted(label) and headings.TRIALS.fullmatch(trials) and not find_vocabulary(names):
            name = label if is_word_value(label) or label == "sixes" else "success"
            return _complete_fraction(name, tally[label], tally[trials])
    return tally if len(tally) > 1 or KNOWN_VALUES.issuperset(names) else {}


def _is_counted(word: str) -> bool:
    return is_word_value(word) or bool(headings.SUCCESSES.fullmatch(word))


def _complete_fraction(label: str, count: str, trials: str) -> dict[str, str]:
    successes, total = parse_count(count), parse_count(trials)
    if successes is None or total is None or successes > total:
        raise create_error("bad_fraction", text=quote_text(f"{count} of {trials}"))
    vocabulary = find_vocabulary([key := label.casefold()])
    other = vocabulary.categories[vocabulary.index[key] - 1] if vocabulary else f"not {label}"
    return {label: count, other: str(total - successes)}


def _parse_pairs(phrase: str) -> dict[str, str]:
    for pattern in _PAIRS:
        is_named = pattern is _PAIRS[0]
        text, tally = phrase if is_named else _FILLER.sub("", phrase), dict[str, str]()
        while (pair := re.match(pattern, text)) and pair["name"] not in tally:
            tally[pair["name"]], text = pair["count"], text[pair.end() :]
        # WLW3 and 61a62b are mistyped runs, and 6 NA 3 is a list.
        unknown = [name for name in tally if name.casefold() not in KNOWN_VALUES]
        is_label = " " in phrase and not any(is_word_value(n) or n == "NA" for n in unknown)
        numbered = [name for name in tally if re.match(r"\d+ ", name)]
        if any(name.split()[-1].isdigit() or f",{name}" in phrase for name in numbered):
            break  # A number beside a time, as in 5 10:30, or the decimals of 7,5 before a name.
        if not text and (is_named or is_label or not unknown):
            return tally
    return {}
