"""The `smallworlds` command."""

import io
import json
from pathlib import Path

import pytest
from scipy import stats

from smallworlds.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("two.csv").write_text("Ana,Ben\nW,L\nW,L\nL,L\n")


@pytest.fixture
def result(capsys):
    def run(*args):
        assert main([*args, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_report(capsys):
    assert main(["W,L,,W"]) == 0
    counts, prior, posterior, sentence, note = capsys.readouterr().out.splitlines()
    assert counts == "Counts: W = 2, L = 1"
    assert (prior, posterior) == ("Prior: Beta(1, 1)", "Posterior: Beta(3, 2)")
    assert "89%" in sentence
    assert "blank" in note


@pytest.mark.parametrize(
    ("args", "counts", "mean"),
    [
        ("WLW", {"W": 2, "L": 1}, 3 / 5),
        ("6 W 3 L", {"W": 6, "L": 3}, 7 / 11),
        ("6/9", {"W": 6, "L": 3}, 7 / 11),
        ("6162", {"1": 1, "2": 1, "3": 0, "4": 0, "5": 0, "6": 2}, 1 / 2),
        ("WLW --success land", {"W": 2, "L": 1}, 2 / 5),
        ("red blue red --success Red", {"red": 2, "blue": 1}, 3 / 5),
        ("--prior 1/2 2.5 WLW", {"W": 2, "L": 1}, 2.5 / 6),
        ("two.csv --column Ben", {"W": 0, "L": 3}, 1 / 5),
    ],
)
def test_counts_and_mean(result, args, counts, mean):
    found = result(*args.split())
    assert (found["counts"], found["mean"]) == (counts, pytest.approx(mean))


def test_a_run_longer_than_any_file_name(result):
    assert result("WL" * 5000)["counts"] == {"W": 5000, "L": 5000}


@pytest.mark.parametrize("args", [["-"], []])
def test_standard_input(result, monkeypatch, args):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("W\r\nL\r\nW".encode("utf-16"))))
    assert result(*args)["counts"] == {"W": 2, "L": 1}


def test_intervals(result):
    [equal] = result("WLW", "--mass", "95%")["interval"]["pieces"]
    assert equal == pytest.approx(stats.beta(3, 2).interval(0.95))
    [highest] = result("WWW", "--hdi")["interval"]["pieces"]
    assert highest == pytest.approx([0.11**0.25, 1])


@pytest.mark.parametrize(
    ("name", "mark"), [("a.png", b"PNG"), ("a.svg", b"xml"), ("a.PDF", b"PDF")]
)
def test_plots(result, name, mark):
    result("WLW", "--plot", name)
    assert mark in Path(name).read_bytes()[:8]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("label", ["$x_{$", "李雷"])
def test_any_label_can_be_plotted(result, label):
    result(label, "other", label, "--success", label, "--plot", "a.png")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("W L W Q L", '"Q" at position 4'),
        ("WLQW", '"Q" at position 3'),
        ("missing.csv", "no such file"),
        (".", "Cannot read"),
        ("two.csv two.csv", "one file at a time"),
        ("two.csv", "--column"),
        ("red blue red", "--success"),
        ("WLW --success 6", 'no value "6"'),
        ("WLW --mass 95", "between 0 and 1"),
        ("WLW --prior one 1", "not a number"),
        ("WLW --prior -1 1", "-1"),
        ("WLW --plot a.txt", ".png"),
        ("WLW --plot nowhere/a.png", "Cannot write"),
        ("WLW --unknown", "--help"),
    ],
)
def test_bad_input_gives_one_line(capsys, args, cause):
    assert main(args.split()) != 0
    out, error = capsys.readouterr()
    [line] = error.splitlines()
    assert cause in line
    assert not out


def test_counts_of_events(result):
    found = result(*["7", "3", "8", "9", "10", "12", "--as", "counts", "--prior", "400", "80"])
    assert (found["model"], found["mean"]) == ("poisson", pytest.approx(449 / 86))
    assert found["interval"]["pieces"][0] == pytest.approx(
        stats.gamma(449, 0, 1 / 86).interval(0.89)
    )


def test_counts_with_exposures(result):
    Path("birds.csv").write_text("birds,hours\n3,1.5\n0,2\n6,4\n")
    found = result(
        *["birds.csv", "--as", "counts", "--column", "birds", "--exposure-column", "hours"]
    )
    assert found["mean"] == pytest.approx(9.5 / 7.5)


def test_measurements_with_decimal_commas(result):
    options = ["7,1; 8,9; 8,4; 8,6", "--as", "measurements", "--mass", "95%"]
    assert result(*options)["interval"]["pieces"][0] == pytest.approx([6.987006, 9.512994])
    known = result(*options, "--sigma", "1.3", "--prior", "10", "1.2")
    assert known["mean"] == pytest.approx(8.646980)


def test_two_groups(result):
    Path("arms.csv").write_text("arm,cured,n\nnew,yes,6\nnew,no,2\nold,yes,2\nold,no,5\n")
    found = result(*["arms.csv", "--group-column", "arm", "--prior", "2", "2", "--plot", "a.png"])
    assert found["groups"] == {"new": 8, "old": 7}
    assert (found["greater"], found["mean"]) == pytest.approx((0.936533, 0.303030), abs=1e-6)


@pytest.mark.parametrize(
    ("args", "verdict"),
    [
        ("0 1 0 14 0 22 1 0 --as counts", "vary more"),
        ("3 2 4 3 1 5 2 3 --as counts", "look like yours"),
        ("5.1 4.9 5.2 5.0 4.8 5.1 5.0 4.9 50 --as measurements", "lopsided"),
        ("1.5 9.5 4.5 7.5 --as measurements --sigma 0.1", "not spread as your sigma"),
        ("1.5 9.5 4.5 7.5 --as measurements", "look like yours"),
    ],
)
def test_the_checks_expose_a_wrong_model(result, args, verdict):
    assert verdict in result(*args.split())["check"]
