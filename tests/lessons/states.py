"""Seeded requests of every kind that the page can make, ordinary and extreme."""

import random

from .inputs import nest_state

LOOKS = [
    {"width": 869, "height": 352},
    {"width": 270, "height": 232, "density": 2.625, "theme": "dark"},
    {"width": 640, "height": 480, "projector": True},
]
NAMES = ["$x_{", "$a$", "<b>", "é", "李雷", "نور", "", "=1+1", "a" * 80, "😀", "\\"]


def create_states(seed):
    """One state for each lesson."""
    pick = random.Random(seed).choice
    rng = random.Random(seed + 0.5)

    def letters(alphabet):
        weights = pick([[1] * 6, [1, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 9], [30, 1, 1, 1, 1, 1]])
        size = pick([0, 1, 2, 3, 9, 100, 1110])
        return "".join(rng.choices(alphabet, weights[: len(alphabet)], k=size)) * pick(
            [1] * 9 + [900]
        )

    def heights():
        spike = pick([0, 20, 40])
        rough = [pick([0, 0, 3, 50, 100]) for _ in range(41)]
        return pick(
            [rough, rough, [50] * 41, [0] * 41, [100 * (knot == spike) for knot in range(41)]]
        )

    def prior():
        kind = pick(["flat", "beta", "beta", "step", "peaked", "jeffreys", "drawn"])
        a, b = (pick([0.001, 0.5, 1, 2.5, 50, 1e6]) for _ in "ab")
        return {"kind": kind, "a": a, "b": b, "heights": heights()}

    def flags(*names):
        return {name: pick([False, False, True]) for name in names}

    def shares(*names):
        return {name: pick([0, 0.001, 0.3, 0.5, 0.999, 1]) for name in names}

    def interval():
        return {
            "interval": {"mass": pick([0.01, 0.5, 0.89, 0.999]), "kind": pick(["equal", "hdi"])}
        }

    def tossed(alphabet="WL"):
        return {"data": letters(alphabet), "prior": prior()}

    def create_simulator_state(alphabet):
        guess = pick([None, None, {"heights": heights(), "committed": pick([False, True])}])
        modes = {"step": pick([None, None, 0, 1, 5, 10**6]), "guess": guess}
        return tossed(alphabet) | interval() | modes | flags("zoom", "drawing")

    inner = [0.001, 0.5, 0.999]
    sides, trials, count = pick([2, 4, 10, 100]), pick([1, 5, 200]), pick([2, 3, 12])
    names = [pick(NAMES) for _ in range(count)]
    tally = [pick([0, 1, 7, 10**9]) for _ in names]
    typed = ["1/2", "0,3", "1", "0", "5%", "1e-300"]
    dataset = {"categories": names, "counts": tally, "success": None, "notes": []}
    lines = [
        f"{pick(NAMES)}: {pick(['6/9', 'WLW', '0/0', '?', '900/900'])}"
        for _ in range(pick([0, 1, 30]))
    ]
    return {
        "globe": create_simulator_state("WL")
        | flags("multiples")
        | {"truth": pick([None, 0.7113])},
        "die": create_simulator_state("123456")
        | flags("stages")
        | {"true_weights": pick([None, [1] * 6, [0] * 5 + [1]])},
        "suspects": {
            "mode": "table",
            "names": names,
            "weights": [pick(typed * 9 + ["x", "-1"]) for _ in names],
            "rows": [
                {"label": pick(NAMES), "likelihoods": [pick(typed) for _ in names]}
                for _ in range(pick([0, 1, 3]))
            ],
        },
        "ways": {
            "data": letters("WL"),
            "sides": sides,
            "water_sides": pick([0, 1, sides]),
            "growth": pick([0.1, 1]),
            "scale": pick(["probability", "density"]),
        },
        "approximate": tossed()
        | flags("zoom")
        | {
            "method": pick(["exact", "grid", "quadratic", "metropolis"]),
            "size": pick([2, 11, 10_001]),
            "steps": pick([100, 2000]),
            "stage": pick([None, None, 0, 1, 2, 7, 40_000]),
        },
        "summarise": tossed()
        | interval()
        | flags("zoom")
        | shares("low", "high", "guess")
        | {"question": pick(["range", "quantile", "interval", "guess", "test", "plan"])}
        | flags("sampled", "stated")
        | shares("expected_share")
        | {"test": pick(["value", "side"]), "threshold": pick(inner)}
        | {"sample_count": pick([10, 1000]), "width": pick([0.001, 0.05, 0.9])}
        | {key: pick([0.001, 1, 1e6]) for key in ("prior_a", "posterior_a", "posterior_b")}
        | {"quantile": pick(inner), "null": pick(inner), "margin": pick([0, 0.05, 0.5])},
        "predict": tossed()
        | flags("from_prior", "plug_in")
        | {"trials": trials, "at_least": pick([0, 1, trials])},
        "analyse": interval()
        | flags("zoom")
        | shares("threshold")
        | {
            "dataset": pick(
                [dataset | {"runs": None, "switches": None}, letters("WL"), letters("123456")]
            )
        }
        | {"prior": prior(), "miss": pick([0, 0, 0.1, 0.49]), "false_alarm": pick([0, 0, 0.49])},
        "class": interval()
        | flags("zoom")
        | shares("truth")
        | {"text": "\n".join(lines), "prior": prior(), "revealed": True},
    }


def create_requests(seed):
    looks = dict.fromkeys(("main", "second", "third"), LOOKS[seed % 3])
    return [
        {
            "op": "view",
            "lesson": lesson,
            "state": nest_state(lesson, **state),
            "looks": looks,
            "numbers": [*looks],
        }
        for lesson, state in create_states(seed).items()
    ]
