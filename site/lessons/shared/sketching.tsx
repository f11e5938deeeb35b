// Drawing a prior or a guess on the figure. A prior is drawn as a draft, so Cancel changes nothing.
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../components/fields.tsx";
import { Sketchpad } from "../../components/Sketchpad.tsx";
import { navigateTo } from "../../state/route.ts";
import { type AppState, createBlankSketch, type SimulatorName } from "../../state/schema.ts";
import { appState, updateStateUndoably } from "../../state/store.ts";

type SimulatorState = AppState[SimulatorName];

interface Props {
  simulator: SimulatorName;
}

export const DEFAULT_MODE = { step: null, guess: null, drawing: false, prior_draft: null };

export const createBlankGuess = () => ({ heights: createBlankSketch(), committed: false });

export function getSketchTarget(state: SimulatorState): "prior" | "guess" | undefined {
  const { prior, prior_draft, drawing, guess } = state;
  // Stored work may hold a drawn prior that is blank, or that is being drawn without a draft.
  const isBlankPrior = prior.kind === "drawn" && !prior.heights.some(Boolean);
  if (isBlankPrior) return "prior";
  if (guess && !guess.committed) return "guess";
  return drawing && (prior_draft || prior.kind === "drawn") ? "prior" : undefined;
}

export const getSketchHeights = (state: SimulatorState): number[] =>
  (getSketchTarget(state) === "guess" ? state.guess?.heights : state.prior_draft) ??
  state.prior.heights;

/** The fields that make the draft the prior. */
export const createDrawnPriorPatch = (state: SimulatorState) => ({
  ...DEFAULT_MODE,
  prior: { ...state.prior, kind: "drawn" as const, heights: getSketchHeights(state) },
});

export function startDrawingPrior(simulator: SimulatorName): void {
  const { prior, prior_draft } = appState.peek()[simulator];
  updateStateUndoably(simulator, {
    [simulator]: { ...DEFAULT_MODE, drawing: true, prior_draft: prior_draft ?? prior.heights },
  });
  navigateTo(simulator);
}

function setSketchHeights(simulator: SimulatorName, heights: number[], mergeKey?: string): void {
  const fields =
    getSketchTarget(appState.peek()[simulator]) === "guess"
      ? { guess: { heights, committed: false } }
      : { drawing: true, prior_draft: heights };
  updateStateUndoably(simulator, { [simulator]: fields }, mergeKey);
}

export function SimulatorSketchpad({ simulator }: Props): VNode {
  const strokeId = useRef("");
  return (
    <Sketchpad
      label={getSketchTarget(appState.value[simulator]) === "guess" ? "Your guess" : "Your prior"}
      getHeights={() => getSketchHeights(appState.peek()[simulator])}
      onChange={(heights, isStrokeStart) => {
        if (isStrokeStart) strokeId.current = `stroke:${Math.random()}`;
        setSketchHeights(simulator, heights, strokeId.current);
      }}
    />
  );
}

export function SketchInstructions({ children }: { children: ComponentChildren }): VNode {
  return (
    <span>
      {children}
      <small class="keyboard-hint">
        Drag on the figure, or use the arrow keys: <kbd>←</kbd> <kbd>→</kbd> move, <kbd>↑</kbd>{" "}
        <kbd>↓</kbd> draw.
      </small>
    </span>
  );
}

export function SketchToolbar({ simulator }: Props): VNode {
  const state = appState.value[simulator];
  const heights = getSketchHeights(state);
  const isGuess = getSketchTarget(state) === "guess";
  const update = (fields: Partial<SimulatorState>) =>
    updateStateUndoably(simulator, { [simulator]: fields });
  const cancelSketch = () => {
    const { prior } = state;
    const isBlankPrior = prior.kind === "drawn" && !prior.heights.some(Boolean);
    update({ ...DEFAULT_MODE, ...(isBlankPrior && { prior: { ...prior, kind: "flat" } }) });
  };
  const commitSketch = () =>
    update(isGuess ? { guess: { heights, committed: true } } : createDrawnPriorPatch(state));
  return (
    <div class="mode-bar row">
      <SketchInstructions>
        {isGuess
          ? "Draw the posterior that you expect."
          : "Draw high where you find a value believable."}
      </SketchInstructions>
      <Button variant="quiet" onClick={() => setSketchHeights(simulator, createBlankSketch())}>
        Clear
      </Button>
      <Button variant="quiet" onClick={cancelSketch}>
        Cancel
      </Button>
      <Button variant="primary" disabled={!heights.some(Boolean)} onClick={commitSketch}>
        {isGuess ? "Commit and compare" : "Use this prior"}
      </Button>
    </div>
  );
}
