import type { ComponentChildren, VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import {
  OBSERVATION_FEATURES,
  ObservationHistory,
  TrialControls,
} from "../../components/Observations.tsx";
import type { SimulatorName } from "../../state/schema.ts";

interface Props {
  simulator: SimulatorName;
  /** The drawing of the globe or the die. */
  children: ComponentChildren;
}

export function SimulatorPanel({ simulator, children }: Props): VNode {
  return (
    <Feature name={["simulator", ...OBSERVATION_FEATURES]}>
      <div class="simulator-panel">
        <Feature name="simulator">{children}</Feature>
        <TrialControls simulator={simulator} />
        <ObservationHistory simulator={simulator} />
      </div>
    </Feature>
  );
}
