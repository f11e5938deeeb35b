"""Show the code: render a lesson's script.R or script.py for the current inputs.

In a template, `{{name}}` becomes a literal. A line can be a directive: `#: include NAME` (from
templates/), `#: if CONDITION`, `#: elif CONDITION`, `#: else` or `#: end`. A condition is `name`,
`not name` or `name == word`. A name is a key from the lesson's optional
`listing.get_script_values(inputs, view)`, or else an attribute path in its inputs.
"""

import re
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path

from smallworlds import BadInput
from smallworlds.formatting.literals import Language, ScriptValue, format_literal
from smallworlds.lessons.registry import import_lesson_module, load_view_builder

ScriptValues = dict[str, ScriptValue]
Lookup = Callable[[str], ScriptValue]

LESSONS_DIRECTORY = Path(__file__).parent
SUFFIXES = {"r": ".R", "py": ".py"}
NO_RESULTS = "# There are no results on the screen yet, so there is nothing to work out.\n"


def render_script(lesson: str, inputs: object, language: Language) -> str:
    """Errors of the lesson's `build_view` are raised here too."""
    package = import_lesson_module(lesson).__name__
    path = LESSONS_DIRECTORY / package.rpartition(".")[2] / f"script{SUFFIXES[language]}"
    if not path.exists():
        raise BadInput("lesson {lesson!r} has no script", code="no_script", lesson=lesson)
    view = load_view_builder(lesson)(inputs)
    values: ScriptValues | None = {}
    if find_spec(f"{package}.listing"):
        values = import_lesson_module(lesson, "listing").get_script_values(inputs, view)
    if values is None:
        return NO_RESULTS

    def get_value(name: str) -> ScriptValue:
        value: ScriptValue = values[name] if name in values else attrgetter(name)(inputs)
        return value

    text = re.sub(r"\n{3,}", "\n\n", "\n".join(expand_directives(path, get_value))).strip()
    # Values are substituted last, in one pass, so their text is never parsed as a template.
    return (
        re.sub(r"{{([\w.]+)}}", lambda match: format_literal(get_value(match[1]), language), text)
        + "\n"
    )


def expand_directives(path: Path, get_value: Lookup) -> Iterator[str]:
    # For each open `if`: whether its current branch is active, and whether it can take another.
    branches: list[tuple[bool, bool]] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        is_active = not branches or branches[-1][0]
        directive = re.fullmatch(r"( *)#: (include|if|elif|else|end) ?(.*)", line)
        if not directive:
            if is_active:
                yield line
            continue
        indent, keyword, argument = directive.groups()
        if keyword == "include":
            if is_active:
                included = LESSONS_DIRECTORY / "templates" / f"{argument}{path.suffix}"
                yield from (
                    text and indent + text for text in expand_directives(included, get_value)
                )
        elif keyword == "end":
            branches.pop()
        else:
            is_open = is_active if keyword == "if" else branches.pop()[1]
            is_taken = is_open and (keyword == "else" or evaluate_condition(argument, get_value))
            branches.append((is_taken, is_open and not is_taken))


def evaluate_condition(condition: str, get_value: Lookup) -> bool:
    name, is_comparison, word = condition.removeprefix("not ").partition(" == ")
    result = get_value(name) == word if is_comparison else bool(get_value(name))
    return result != condition.startswith("not ")
