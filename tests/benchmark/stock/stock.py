"""The globe's figure, as most Pyodide pages would make it."""

import base64
import io
import json

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

matplotlib.use("agg")


def beta(data):
    return stats.beta(1 + data.count("W"), 1 + data.count("L"))


def draw(data, width, height, density):
    posterior, p = beta(data), np.linspace(0, 1, 271)
    low, high = posterior.interval(0.89)
    heights = posterior.pdf(p)
    figure, axes = plt.subplots(figsize=(width / 100, height / 100), dpi=100 * density)
    axes.plot(p, beta("").pdf(p), "--", label="Prior")
    axes.plot(p, beta(data[:-1]).pdf(p), ":", label="Previous")
    axes.plot(p, heights, label="Posterior")
    axes.fill_between(p, heights, where=(low <= p) & (p <= high), alpha=0.2, label="89% interval")
    axes.set(xlabel="Share of water", ylabel="Density")
    axes.legend(loc="upper left")
    png = io.BytesIO()
    figure.savefig(png, format="png")
    plt.close(figure)
    words = f"Mean {posterior.mean():.2f}, interval {low:.2f} to {high:.2f}"
    return json.dumps([base64.b64encode(png.getvalue()).decode(), words])
