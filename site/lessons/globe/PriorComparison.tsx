// Keep priors, and compare the posteriors that they lead to.
import type { VNode } from "preact";
import { Figure } from "../../components/Figure.tsx";
import { Button } from "../../components/fields.tsx";
import { formatPriorName } from "../../components/PriorFields.tsx";
import { ViewTable } from "../../components/results.tsx";
import { MAX_KEPT_PRIOR_COUNT } from "../../generated/schemas.ts";
import type { AppState, Prior } from "../../state/schema.ts";
import { appState, updateStateUndoably } from "../../state/store.ts";
import { getSketchTarget } from "../shared/sketching.tsx";
import "./style.css";

const isSamePrior = (first: Prior, second: Prior) =>
  formatPriorName(first) === formatPriorName(second) &&
  (first.kind !== "drawn" || first.heights.every((height, i) => height === second.heights[i]));

const updateGlobe = (globe: Partial<AppState["globe"]>) => updateStateUndoably("globe", { globe });

export function PriorComparison(): VNode {
  const { globe } = appState.value;
  const keptPriors = globe.kept_priors ?? [];
  const isSketching = getSketchTarget(globe) !== undefined;
  const isKept = keptPriors.some((prior) => isSamePrior(prior, globe.prior));
  const isFull = keptPriors.length === MAX_KEPT_PRIOR_COUNT;
  let hint = "Would someone who started from another prior agree with you? Keep yours, to compare.";
  if (isFull) hint = "Four is the most that can be kept. Remove one to keep another.";
  else if (isKept) hint = "Now choose or draw another under Prior, and it appears here too.";
  const removePrior = (index: number) =>
    updateGlobe({
      kept_priors: keptPriors.length > 1 ? keptPriors.filter((_, i) => i !== index) : null,
    });
  return (
    <>
      <p>{hint}</p>
      <div class="row">
        <Button
          disabled={isKept || isFull || isSketching}
          onClick={() => updateGlobe({ kept_priors: [...keptPriors, globe.prior] })}
        >
          Keep the current prior
        </Button>
        {keptPriors.map((prior, index) => (
          <span key={index} class="row kept-prior">
            {index + 1}. {formatPriorName(prior)}
            <Button
              variant="quiet"
              label={`Use prior ${index + 1}`}
              disabled={isSketching || isSamePrior(prior, globe.prior)}
              onClick={() => updateGlobe({ prior })}
            >
              Use
            </Button>
            <Button
              variant="quiet"
              label={`Remove prior ${index + 1}`}
              onClick={() => removePrior(index)}
            >
              Remove
            </Button>
          </span>
        ))}
      </div>
      {keptPriors.length > 0 &&
        (isSketching ? (
          <p class="note">Hidden while you draw.</p>
        ) : (
          <>
            <Figure isAnswer name="third" size="medium" />
            <ViewTable name="priors" />
          </>
        ))}
    </>
  );
}
