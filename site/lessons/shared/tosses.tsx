// The globe's tosses and prior, for the lessons that share them.

import type { ComponentChildren, VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import {
  createDataPatch,
  OBSERVATION_FEATURES,
  ObservationHistory,
  TrialControls,
} from "../../components/Observations.tsx";
import { PriorFields } from "../../components/PriorFields.tsx";
import { getMissRate } from "../../simulators/trials.ts";
import { FLAT_PRIOR, type StatePatch } from "../../state/schema.ts";
import { appState } from "../../state/store.ts";
import { OwnData } from "./OwnData.tsx";
import { startDrawingPrior } from "./sketching.tsx";

export const FOUR_WATER_ELEVEN_LAND = "LWLLLWLLWLLLLWL";
export const TEXTBOOK_TOSSES = "WLWWWLWLW";

export const createTossPreset = (data: string): StatePatch => ({
  globe: {
    ...createDataPatch(data),
    prior: FLAT_PRIOR,
    code: "",
    miss: 0,
    models_miss: false,
    success_label: "",
    failure_label: "",
  },
});

export function TossControls(): VNode {
  const { globe } = appState.value;
  return (
    <Feature name={OBSERVATION_FEATURES}>
      <div class="toss-controls">
        <TrialControls simulator="globe" />
        <ObservationHistory simulator="globe" />
        {getMissRate(globe) > 0 && (
          <p class="callout">
            {globe.models_miss
              ? "These data are misrecorded. This lesson takes them as written, so its answers differ from the globe’s, which allows for the mistakes."
              : "These data are misrecorded, and this lesson takes them as written."}{" "}
            <a href="#/globe">Change this on the globe.</a>
          </p>
        )}
      </div>
    </Feature>
  );
}

/** The options of every lesson that shares the tosses. `children` go with the prior's fields. */
export const GlobePrior = ({ children }: { children?: ComponentChildren }): VNode => (
  <>
    <PriorFields slice="globe" onDraw={() => startDrawingPrior("globe")}>
      {children}
    </PriorFields>
    <OwnData />
  </>
);
