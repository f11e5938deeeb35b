"""Time the notebook's first output on a return visit, with its files cached."""

from tests.browser.notebook_driver import Notebook

STATS_SCRIPT = """import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

p = np.linspace(0, 1, 200)
plt.plot(p, stats.beta(3, 2).pdf(p))"""
# Name, source, the selector of its output, and the target ratio to the stock page's first figure.
CASES = [
    ("posterior.mean()", "print(posterior.mean())", "[data-output=ok] pre", "4×"),
    ("scipy.stats and pyplot", STATS_SCRIPT, "[data-output=ok] img", "1.5×"),
]

RUN_AND_TIME = """async (selector) => {
    const waitFor = async (query) => {
        while (!document.querySelector(query))
            await new Promise((resolve) => setTimeout(resolve, 10));
        return document.querySelector(query);
    };
    (await waitFor("button[aria-label=Run]")).click();
    await waitFor(selector);
    return performance.now();
}"""


def measure_notebook(site):
    """Return each case's milliseconds from navigation to output. `site` is a new profile."""
    notebook, times = Notebook(site).open("data=WLW"), {}
    site.page.get_by_role("button", name="Keep for offline use").click()
    site.page.get_by_text("work offline").wait_for()
    site.page.wait_for_selector("html[data-offline=ready]")
    for name, source, selector, _ in CASES:
        notebook.editors.first.fill(source)
        # The course's interpreter saves its snapshot after the first visit.
        site.page.wait_for_timeout(5000)
        site.page.reload(wait_until="commit")
        times[name] = site.page.evaluate(RUN_AND_TIME, selector)
    return times
