"""The trimmed bundle responds as a full installation does, so a missing module fails here."""

import datetime
import io
import json
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

from sitebuild import node
from sitebuild.common import DIST
from smallworlds.api import handle_request
from tests.core import reference
from tests.lessons.states import create_requests

HERE = Path(__file__).parent
SEEDS = range(200, 206)


def create_workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_chartsheet("Chart") if not rows else book.create_sheet("Notes")
    book.save(file)
    return file.getvalue()


def create_archive(name, content, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as zipped:
        zipped.writestr(name, content)
    return file.getvalue()


def generate_files():
    table = "Name;Résultat\nZoë;Water\nÅsa;Land\n"
    yield from (
        table.encode(name)
        for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    )
    yield from ("李雷,W\n韩梅,L".encode(name) for name in ("gbk", "gb18030", "utf-7"))
    yield from (
        b"",
        b"WLQ",
        b"a,b\nW,L\nW,W",
        b'c("W", NA)',
        b"face,count\n1,4\n6,9",
        b"%PDF-1",
        bytes(range(256)),
    )
    yield "\ufeffW L".encode("gb18030")
    yield b"# coding: koi8-r\n\xf0\xd2\xc9"
    dated = create_workbook(
        ["When", "Name", "Result"],
        [datetime.datetime(2027, 1, 5), "Ana", "WLW"],
        [None, "Ben", datetime.date(2027, 6, 9)],
    )
    yield from (
        dated,
        dated[:900],
        create_workbook(["=1+1", True, 0.5]),
        create_workbook(["W"], ["L"]),
    )
    yield from (
        create_archive("é.txt", "W"),
        create_archive("mimetype", "ods"),
        create_archive("[Content_Types].xml", "<"),
    )
    yield create_archive("xl/workbook.xml", bytes(21 * 2**20))


def generate_requests():
    for seed in SEEDS:
        yield from ((request, "") for request in create_requests(seed))
    for kind, seed in zip(("png", "svg", "pdf", "csv", "r", "py"), SEEDS, strict=False):
        for request in create_requests(seed)[:-1]:
            yield (
                {"op": "export", "format": kind}
                | {key: request[key] for key in ("lesson", "state")},
                "",
            )
    yield {"op": "assignments.export_answer_key", "code": "é", "names": "Zoë\n李雷"}, ""
    for file in generate_files():
        yield {"op": "reading.read_class_file"}, file.hex()
        for kind in (None, "globe", "counts"):
            yield {"op": "reading.preview_import", "spec": {"kind": kind}}, file.hex()


@pytest.fixture(scope="module")
def corpus():
    return list(generate_requests())


@pytest.fixture(scope="module")
def results(corpus, tmp_path_factory):
    directory = tmp_path_factory.mktemp("bundle")
    for file in (HERE / "bundle_checks.py", *HERE.parent.glob("core/reference.*")):
        shutil.copy(file, directory)
    (directory / "requests.json").write_text(json.dumps(corpus))
    node.run_script(HERE / "runInBundle.ts", DIST / "parts", directory)
    return json.loads((directory / "results.json").read_bytes())


@pytest.mark.parametrize("start", ["cold", "restored"])
def test_the_reference_cases_hold(results, start):
    case_count = len(reference.load_cases())
    assert case_count >= 49
    assert results[start]["failures"] == [[]] * case_count


def test_before_scipy_a_request_is_answered_or_deferred(results):
    assert [response for response in results["beforeScipy"] if "crash" in response] == []
    assert sum("sentence" in response for response in results["beforeScipy"]) > 2 * len(SEEDS)


def test_a_restored_runtime_gives_the_same_numbers_pixels_and_files(corpus, results):
    responses = (results[start]["responses"] for start in ("cold", "restored"))
    for (request, _), cold, restored in zip(corpus, *responses, strict=True):
        assert restored == cold, (request["op"], request.get("lesson"), request.get("format"))


def test_two_restored_runtimes_draw_different_random_numbers(results):
    first, second = results["randomNumbers"]
    assert len({*first, *second}) == 6


def summarize_response(response):
    """Omit numbers, since simulated ones differ between platforms."""
    keys = ("crash", "error", "choices", "text", "dataset")
    return {key: response.get(key) for key in keys} | {"figures": list(response.get("figures", []))}


def test_every_lesson_export_and_error_matches_the_full_installation(corpus, results):
    for (request, attachment), actual in zip(corpus, results["cold"]["responses"], strict=True):
        text, buffers = handle_request(json.dumps(request), bytes.fromhex(attachment))
        expected, label = json.loads(text), (request["op"], request.get("lesson"))
        assert summarize_response(actual) == summarize_response(expected), label
        assert len(actual["checksums"]) == len(buffers), label
        if request.get("state", {}).get("approximate", {}).get("method") == "metropolis":
            continue
        for stat, native in zip(actual.get("stats", []), expected.get("stats", []), strict=True):
            if native["value"] is not None and not stat["name"].startswith("tail_"):
                assert stat["value"] == pytest.approx(native["value"], rel=1e-5, abs=1e-9), stat
