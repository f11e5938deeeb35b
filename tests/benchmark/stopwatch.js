// Runs in the site's page before its own script, and times it from inside.
const ACTION_TIMEOUT_MS = 30_000;
const marks = {};
const viewEvents = new EventTarget();

new MutationObserver((mutations) => {
  const now = performance.now();
  for (const { attributeName, target } of mutations) {
    if (attributeName === "data-prerendered") marks.usable ??= now;
    if (attributeName === "data-observations") marks.first ??= now;
    if (attributeName === "data-engine" && target.dataset.engine === "ready") marks.ready ??= now;
    const isPageIdle = () => !document.querySelector(":is(main, .practice)[aria-busy=true]");
    if (attributeName === "aria-busy" && target.matches("main, .practice") && isPageIdle()) {
      viewEvents.dispatchEvent(new Event("view"));
    }
  }
}).observe(document, {
  subtree: true,
  attributeFilter: ["data-prerendered", "data-observations", "data-engine", "aria-busy"],
});

function findControl(name) {
  const element = [...document.querySelectorAll("button, label, input, textarea")].find(
    (candidate) => (candidate.ariaLabel ?? candidate.textContent).trim() === name,
  );
  if (!element) throw new Error(`There is no control with name=${name}`);
  return element.control ?? element;
}

/** Click `control`, or enter `value` in it. */
function operateControl(control, value) {
  if (value === undefined) return control.click();
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const waitForView = (name) =>
  new Promise((resolve, reject) => {
    viewEvents.addEventListener("view", resolve, { once: true });
    setTimeout(() => reject(new Error(`No view followed ${name}`)), ACTION_TIMEOUT_MS);
  });

window.stopwatch = {
  marks,

  /** Time each action, from the press until its figures and numbers are on the page. */
  async timeActions(actions, intervalMs) {
    const durations = [];
    for (const [name, value] of actions) {
      const control = name.startsWith("#") ? undefined : findControl(name);
      const view = waitForView(name);
      const start = performance.now();
      if (control) operateControl(control, value);
      else location.hash = name;
      await view;
      durations.push(performance.now() - start);
      if (intervalMs) await sleep(intervalMs);
    }
    return durations;
  },

  /** Count the figures painted each second, while a slider moves on every animation frame. */
  async measureDragRate(name, frameCount) {
    let figureCount = 0;
    const observer = new MutationObserver((mutations) => {
      figureCount += mutations.length;
    });
    const canvas = document.querySelector("canvas[role=img]");
    observer.observe(canvas, { attributeFilter: ["data-observations"] });
    const [control, start] = [findControl(name), performance.now()];
    for (let frame = 0; frame < frameCount; frame++) {
      await new Promise(requestAnimationFrame);
      operateControl(control, 1.5 + Math.abs((frame % 160) - 80) / 2);
    }
    await waitForView(name);
    observer.disconnect();
    return (1000 * figureCount) / (performance.now() - start);
  },
};
