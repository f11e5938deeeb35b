// The notebooks that ship with the site.
import { parseStarter } from "./formats.ts";
import { createNotebook, type Notebook } from "./model.ts";
import grid from "./starters/grid.md";
import metropolis from "./starters/metropolis.md";
import predictive from "./starters/predictive.md";
import samples from "./starters/samples.md";
import ways from "./starters/ways.md";

export const STARTERS = new Map([
  ["ways", parseStarter("Counting ways", ways)],
  ["grid", parseStarter("Grid approximation", grid)],
  ["samples", parseStarter("Sampling a posterior", samples)],
  ["predictive", parseStarter("The posterior predictive", predictive)],
  ["metropolis", parseStarter("Metropolis", metropolis)],
]);

const writeSetup = (data: string, counts: string) => `from smallworlds import Beta

data = "${data}"
prior = Beta(1, 1)
posterior = prior.update(${counts})
samples = posterior.rvs(10_000, seed=1)`;

const GLOBE_COUNTS = 'data.count("W"), data.count("L")';
const DIE_COUNTS = 'data.count("6"), len(data) - data.count("6")';

export const WELCOME_NOTEBOOK = createNotebook(
  "Nine tosses of the globe",
  [
    {
      kind: "text",
      source:
        "You tossed the globe nine times and saw six waters. Run the cell to find the posterior mean. Then change it: try `posterior.interval(0.89)`, `(samples > 0.5).mean()` or `help(posterior)`.",
    },
    { kind: "code", source: "posterior.mean()" },
  ],
  writeSetup("WLWWWLWLW", GLOBE_COUNTS),
);

/** The notebook for `?data=`, or undefined if `data` is neither tosses nor rolls. */
export function createDataNotebook(data: string): Notebook | undefined {
  const observations = data.replace(/[\s,]/g, "").toUpperCase();
  const cells = [{ kind: "code", source: "posterior.mean()" } as const];
  const summary = observations.length > 12 ? `${observations.slice(0, 12)}…` : observations;
  if (/^[WL]*$/.test(observations))
    return createNotebook(
      `Globe: ${summary || "no tosses"}`,
      cells,
      writeSetup(observations, GLOBE_COUNTS),
    );
  if (/^[1-6]+$/.test(observations))
    return createNotebook(`Die: ${summary}`, cells, writeSetup(observations, DIE_COUNTS));
  return undefined;
}
