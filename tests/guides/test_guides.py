"""The guides as documents: their structure, and the order in which they use terms."""

import pytest

from smallworlds.lessons.registry import LESSON_PACKAGES, load_lesson

COURSE_ORDER = [path for path in LESSON_PACKAGES if load_lesson(path).is_numbered]


def find_terms(node):
    if isinstance(node, dict):
        if node.get("tag") == "term":
            yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from find_terms(child)


def find_premature_terms(guides):
    introduced = set()
    for lesson, guide in guides:
        for step in [*guide["steps"], {"title": "Recap", "pages": [{"text": guide["recap"]}]}]:
            for page in step["pages"]:
                # A student reads only one answer's feedback, so it cannot introduce a term.
                terms = list(find_terms(page["text"]))
                introduced |= {term["id"] for term in terms if term["isIntroduction"]}
                for term in [*terms, *find_terms(page.get("answers"))]:
                    if term["id"] not in introduced:
                        yield f"{lesson}: {step['title']}: {term['text']}"


def test_no_term_is_used_before_the_course_introduces_it(course):
    guides = [(lesson, course["guides"][lesson]) for lesson in COURSE_ORDER]
    assert list(find_premature_terms(guides)) == []
    assert list(find_premature_terms(reversed(guides))) != []


def test_the_course_introduces_every_glossary_term(course):
    introduced = {term["id"] for term in find_terms(course["guides"]) if term["isIntroduction"]}
    assert introduced == {entry["id"] for entry in course["glossary"]}


@pytest.mark.parametrize("lesson", COURSE_ORDER)
def test_guide_structure(course, lesson):
    guide = course["guides"][lesson]
    assert 5 <= guide["stepCount"] <= 9
    assert 2 <= len(guide["problems"]) <= 3
    for step in guide["steps"]:
        assert "act" in [page["kind"] for page in step["pages"]], step["title"]
        for page in step["pages"]:
            if page["kind"] == "predict":
                assert {answer["isCorrect"] for answer in page["answers"]} == {True, False}
            if "number" in page:
                covered_until = page["number"]["min"]
                for low, high in sorted(answer["range"] for answer in page["answers"]):
                    assert low <= covered_until, f"{step['title']}: no feedback below {low}"
                    covered_until = max(covered_until, high)
                assert covered_until >= page["number"]["max"]
