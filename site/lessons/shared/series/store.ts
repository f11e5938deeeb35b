// Change the observations of the lessons on counts and measurements. Each change is one undo step.
import { MAX_LISTED_COUNT } from "../../../generated/schemas.ts";
import { runOperation } from "../../../runtime/tasks.ts";
import { showNotification } from "../../../state/notifications.ts";
import type { AppState, StatePatch } from "../../../state/schema.ts";
import { DEFAULT_STATE } from "../../../state/slices.ts";
import { appState, updateStateUndoably } from "../../../state/store.ts";

export type SeriesName = "counts" | "measure";
export type SeriesState = AppState[SeriesName];
type SeriesFields = Partial<SeriesState>;

/** The observations that stay listed when older ones are summarized. */
const RETAINED_COUNT = 1000;
/** The settings that an example chooses for its own units. */
const MODEL_FIELDS: { [Name in SeriesName]: (keyof AppState[Name])[] } = {
  counts: ["prior_shape", "prior_rate", "future_exposure", "at_least", "zoom"],
  measure: ["sigma_mode", "sigma", "prior_mean", "prior_sd", "zoom"],
};

export const splitItems = (data: string): string[] => data.split(/[, ]+/).filter(Boolean);

export const hasObservations = ({ data, earlier }: SeriesState): boolean => !!(data || earlier);

export const isSimulated = (state: SeriesState): boolean =>
  state.source === "simulated" || !hasObservations(state);

export function countObservations(state: SeriesState): number {
  const earlierCount =
    "sky" in state ? state.earlier?.reduce((sum, row) => sum + row[2], 0) : state.earlier?.[0];
  return (earlierCount ?? 0) + splitItems(state.data).length;
}

export const getDefaultModel = <Name extends SeriesName>(name: Name) =>
  Object.fromEntries(
    MODEL_FIELDS[name].map((field) => [field, DEFAULT_STATE[name][field]]),
  ) as Partial<AppState[Name]>;

/** The fields that remove the observations, and the model of an example along with its data. */
export function createClearedFields(name: SeriesName): SeriesFields {
  const { source } = appState.peek()[name];
  const isExample = source !== "simulated" && source !== "entered";
  return { ...(isExample && getDefaultModel(name)), data: "", earlier: null, source: "entered" };
}

export const clearObservations = (name: SeriesName, fields: SeriesFields = {}): void =>
  updateStateUndoably(name, { [name]: { ...createClearedFields(name), ...fields } });

/**
 * Applies `fields`, and then appends `items`. Resolves to an error message, which is empty on
 * success. Only a list longer than MAX_LISTED_COUNT waits for Python.
 */
export async function appendItems(
  name: SeriesName,
  items: string[],
  fields: SeriesFields,
): Promise<string> {
  const before = appState.peek()[name];
  const base = { ...before, ...fields };
  const listed = splitItems(base.data).concat(items);
  const commit = (changes: object, historyReason?: string) => {
    const patch = { [name]: { ...fields, ...changes } } as StatePatch;
    updateStateUndoably(name, patch, undefined, historyReason);
    return "";
  };
  if (listed.length <= MAX_LISTED_COUNT) return commit({ data: listed.join(",") });

  const request = { data: listed.slice(0, -RETAINED_COUNT).join(","), earlier: base.earlier };
  const reply = await runOperation("Summarising", `${name}.summarize_items`, request as never);
  if (!reply) return "That was cancelled, so your data are unchanged.";
  if (reply.error !== undefined) return reply.error;
  const current = appState.peek()[name];
  if (current.data !== before.data || current.earlier !== before.earlier)
    return "Your data changed in the meantime, so those were not added.";
  // Summarizing removes no observation, so only a replacement goes to the history.
  return commit(
    { data: listed.slice(-RETAINED_COUNT).join(","), earlier: reply.earlier },
    "data" in fields ? undefined : "",
  );
}

const pendingSimulations = new Map<SeriesName, Promise<void>>();

/**
 * Appends what `simulate` returns. Simulated observations never join real ones: they replace them.
 * Calls wait for each other, because each continues the random sequence of the one before.
 */
export function appendSimulated(
  name: SeriesName,
  simulate: () => { items: string[]; seed: number },
): void {
  const runSimulation = async () => {
    const before = appState.peek()[name];
    const isReplacing = !isSimulated(before);
    const { items, seed } = simulate();
    const fields = { ...(isReplacing && createClearedFields(name)), source: "simulated", seed };
    const error = await appendItems(name, items, fields as SeriesFields);
    if (error) showNotification(error);
    else if (isReplacing)
      showNotification("The simulator has started afresh, in place of your other data.", {
        label: "Bring them back",
        run: () => updateStateUndoably(name, { [name]: before }),
      });
  };
  const pending = pendingSimulations.get(name)?.then(runSimulation) ?? runSimulation();
  pendingSimulations.set(name, pending);
  void pending.finally(() => {
    if (pendingSimulations.get(name) === pending) pendingSimulations.delete(name);
  });
}
