// The figure that the globe and the die share, with its drawing, guessing and stepping modes.
import type { ComponentChildren, VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Button } from "../../components/fields.tsx";
import { useKeyboardShortcuts } from "../../components/keys.ts";
import { Results, ViewText } from "../../components/results.tsx";
import { Stepper } from "../../components/Stepper.tsx";
import { outcomeLabels } from "../../simulators/outcomeLabels.ts";
import { runTrials } from "../../simulators/trials.ts";
import { isProjector } from "../../state/preferences.ts";
import type { SimulatorName } from "../../state/schema.ts";
import {
  appState,
  createFieldSetter,
  updateState,
  updateStateUndoably,
} from "../../state/store.ts";
import {
  createBlankGuess,
  DEFAULT_MODE,
  getSketchTarget,
  SimulatorSketchpad,
  SketchToolbar,
  startDrawingPrior,
} from "./sketching.tsx";

const UNKNOWN_TRUTH_TEXTS = {
  globe:
    "Some of these tosses were entered by hand, so the site cannot know the truth about that globe. The Earth itself is about 71% water.",
  labelled:
    "These are real observations, so the site cannot know the truth about them. Your posterior is the best answer there is.",
  die: "Some of these rolls were entered by hand, so the site cannot know the truth about that die. Your posterior is the best answer there is.",
};

function showStep(simulator: SimulatorName, step: number): void {
  const { guess, prior_draft } = appState.peek()[simulator];
  const patch = { [simulator]: { ...DEFAULT_MODE, step } };
  // Stepping is an undo step only if it discards a drawing.
  if (guess || prior_draft) updateStateUndoably(simulator, patch);
  else updateState(patch);
}

/** A clicker sends Page Down and Page Up, or the arrows. After the last step, it runs a trial. */
function useClicker(simulator: SimulatorName): void {
  const createStepHandler = (offset: number) => () => {
    const { data, step } = appState.peek()[simulator];
    const nextStep = step === null ? data.length + (offset > 0 ? 1 : 0) : step + offset;
    if (nextStep > data.length) runTrials(simulator, 1);
    else if (data) showStep(simulator, Math.max(0, nextStep));
  };
  const [stepForward, stepBack] = [createStepHandler(1), createStepHandler(-1)];
  useKeyboardShortcuts(
    isProjector.value
      ? { PageDown: stepForward, ArrowRight: stepForward, PageUp: stepBack, ArrowLeft: stepBack }
      : {},
  );
}

function ModeButtons({ simulator }: { simulator: SimulatorName }): VNode {
  const { data, guess, revealed, code } = appState.value[simulator];
  const toggleGuess = () =>
    updateStateUndoably(simulator, {
      [simulator]: { ...DEFAULT_MODE, guess: guess ? null : createBlankGuess() },
    });
  return (
    <Feature name={["draw-prior", "guess", "step", "reveal"]}>
      <div class="mode-buttons row">
        <Button feature="draw-prior" variant="chip" onClick={() => startDrawingPrior(simulator)}>
          Draw your prior
        </Button>
        <Button feature="guess" variant="chip" onClick={toggleGuess}>
          {guess ? "Put my guess away" : "Guess the posterior"}
        </Button>
        <Button
          feature="step"
          variant="chip"
          disabled={!data}
          onClick={() => showStep(simulator, 1)}
        >
          Step by step
        </Button>
        {!code && (
          <Button
            feature="reveal"
            variant="chip"
            onClick={() => createFieldSetter(simulator, "revealed")(!revealed)}
          >
            {revealed ? "Hide the truth" : "Reveal the truth"}
          </Button>
        )}
      </div>
    </Feature>
  );
}

interface Props {
  simulator: SimulatorName;
  /** Replaces the toolbar, except while a guess is being drawn. */
  exerciseToolbar?: ComponentChildren;
}

export function ProportionFigure({ simulator, exerciseToolbar }: Props): VNode {
  const state = appState.value[simulator];
  const sketchTarget = getSketchTarget(state);
  useClicker(simulator);

  let toolbar: ComponentChildren;
  if (exerciseToolbar && sketchTarget !== "guess") toolbar = exerciseToolbar;
  else if (sketchTarget) toolbar = <SketchToolbar simulator={simulator} />;
  else if (state.step !== null) toolbar = <Stepper simulator={simulator} />;
  else toolbar = <ModeButtons simulator={simulator} />;

  return (
    <Figure
      zoom={[state.zoom, createFieldSetter(simulator, "zoom")]}
      overlay={sketchTarget && <SimulatorSketchpad simulator={simulator} />}
    >
      {sketchTarget ? toolbar : null}
      <Results />
      <ViewText name="guess" variant="callout" />
      <ViewText name="zero" variant="callout" />
      {state.revealed && state.recorded && !sketchTarget && (
        <p class="callout" role="status">
          {
            UNKNOWN_TRUTH_TEXTS[
              simulator === "globe" && outcomeLabels.value ? "labelled" : simulator
            ]
          }
        </p>
      )}
      {sketchTarget ? null : toolbar}
    </Figure>
  );
}
