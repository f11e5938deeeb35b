// The controls and the main figure that the lessons on counts and measurements share.
import type { ComponentChildren, VNode } from "preact";
import { Feature, isFeatureVisible } from "../../../components/Feature.tsx";
import { Figure } from "../../../components/Figure.tsx";
import { Button } from "../../../components/fields.tsx";
import { useKeyboardShortcuts } from "../../../components/keys.ts";
import { UndoButton } from "../../../components/Observations.tsx";
import { DialogButton } from "../../../components/panels.tsx";
import { Results, ViewText } from "../../../components/results.tsx";
import { isProjector } from "../../../state/preferences.ts";
import { createSeed } from "../../../state/schema.ts";
import { appState, createFieldSetter, redoChange, undoChange } from "../../../state/store.ts";
import { SeriesEditor } from "./SeriesEditor.tsx";
import {
  clearObservations,
  countObservations,
  hasObservations,
  isSimulated,
  type SeriesName,
  splitItems,
} from "./store.ts";
import "./style.css";

const VISIBLE_ITEM_COUNT = 16;

export function RecentItems({ data, placeholder }: { data: string; placeholder: string }): VNode {
  const items = splitItems(data);
  const start = Math.max(0, items.length - VISIBLE_ITEM_COUNT);
  const recent = items.slice(start);
  return (
    <div
      class="observation-list series-items"
      role="img"
      aria-label={data ? `Latest: ${recent.join(", ")}` : placeholder}
    >
      {recent.map((item, index) => <span key={start + index}>{item}</span>).reverse()}
      {!data && <small>{placeholder}</small>}
    </div>
  );
}

interface PanelProps {
  name: SeriesName;
  verb: string;
  onSimulate: (observationCount: number) => void;
  history: VNode;
  /** The drawing of the simulator. */
  children: ComponentChildren;
}

export function SeriesPanel({ name, verb, onSimulate, history, children }: PanelProps): VNode {
  const state = appState.value[name];
  const observationCount = countObservations(state);
  const simulateOne = () => onSimulate(1);
  const undo = () => undoChange(name);
  useKeyboardShortcuts({
    ...(isFeatureVisible("trial") && { w: simulateOne }),
    ...(isFeatureVisible("trial") && isProjector.value && { PageDown: simulateOne }),
    ...(isFeatureVisible("undo") && { u: undo, y: () => redoChange(name) }),
  });
  return (
    <Feature name={["simulator", "trial", "batch", "history", "undo", "edit"]}>
      <div class="simulator-panel series-panel">
        <Feature name="simulator">{children}</Feature>
        <Feature name={["trial", "batch"]}>
          <div class="trial-controls">
            <Button feature="trial" variant="primary" onClick={simulateOne}>
              {verb}
            </Button>
            <Feature name="batch">
              <div class="row fill">
                {[10, 100, 1000].map((size) => (
                  <Button
                    key={size}
                    label={`${verb} ${size.toLocaleString("en")}`}
                    onClick={() => onSimulate(size)}
                  >
                    {size.toLocaleString("en")}
                  </Button>
                ))}
              </div>
            </Feature>
          </div>
        </Feature>
        <Feature name={["history", "undo", "edit"]}>
          <div class="history">
            <Feature name="history">{history}</Feature>
            <Feature name={["undo", "edit"]}>
              <div class="row toolbar">
                <strong class="count" data-count={observationCount}>
                  {observationCount.toLocaleString("en")} so far
                </strong>
                <UndoButton scope={name} />
                <Feature name="edit">
                  <DialogButton buttonLabel="Edit" title="Type, edit or import the data">
                    <SeriesEditor name={name} />
                  </DialogButton>
                  <Button
                    variant="quiet"
                    disabled={!hasObservations(state)}
                    onClick={() => clearObservations(name)}
                  >
                    Reset
                  </Button>
                </Feature>
              </div>
            </Feature>
          </div>
        </Feature>
      </div>
    </Feature>
  );
}

interface FigureProps {
  name: SeriesName;
  /** The label of the button that draws a new hidden truth. */
  renewLabel: string;
  /** The source of the data, if they are published. */
  credit: string | undefined;
}

export function SeriesFigure({ name, renewLabel, credit }: FigureProps): VNode {
  const state = appState.value[name];
  return (
    <Figure zoom={[state.zoom, createFieldSetter(name, "zoom")]}>
      <Results names={["mean", "median", "mode", "sd", "interval", "truth"]} />
      <ViewText name="conflict" variant="callout" />
      <ViewText name="overdispersed" variant="callout" />
      {credit && hasObservations(state) && (
        <Feature name="credit">
          <p class="note">{credit}</p>
        </Feature>
      )}
      <Feature name={["reveal", "renew"]}>
        <div class="mode-buttons row">
          {isSimulated(state) && (
            <Button
              feature="reveal"
              variant="chip"
              onClick={() => createFieldSetter(name, "revealed")(!state.revealed)}
            >
              {state.revealed ? "Hide the truth" : "Reveal the truth"}
            </Button>
          )}
          <Button
            feature="renew"
            variant="chip"
            onClick={() => clearObservations(name, { mystery: createSeed(), revealed: false })}
          >
            {renewLabel}
          </Button>
          <Feature name="edit">
            <DialogButton
              variant="chip"
              buttonLabel="Use your own data"
              title="Type, edit or import the data"
            >
              <SeriesEditor name={name} />
            </DialogButton>
          </Feature>
        </div>
      </Feature>
    </Figure>
  );
}
