// Buttons that reveal the Metropolis walk one half-step at a time.
import type { VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import { Button } from "../../components/fields.tsx";
import { createFieldSetter } from "../../state/store.ts";

const BATCH_SIZES = [10, 100];

/** `stage` is odd while a proposal awaits its decision. */
export function StepControls({ stage, stepCount }: { stage: number; stepCount: number }): VNode {
  const lastStage = 2 * stepCount;
  const setStage = (next: number) =>
    createFieldSetter("approximate", "stage")(Math.min(next, lastStage));
  const isFinished = stage >= lastStage;
  return (
    <Feature name={["propose", "walk"]}>
      <div class="row step-controls">
        <Button
          feature="propose"
          variant="primary"
          disabled={isFinished}
          onClick={() => setStage(stage + 1)}
        >
          {stage % 2 ? "Decide" : "Propose"}
        </Button>
        {BATCH_SIZES.map((size) => (
          <Button
            key={size}
            feature="walk"
            disabled={isFinished}
            onClick={() => setStage(stage - (stage % 2) + 2 * size)}
          >
            {`${size} steps`}
          </Button>
        ))}
      </div>
    </Feature>
  );
}
