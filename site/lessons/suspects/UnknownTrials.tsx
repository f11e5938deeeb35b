// The controls for a problem whose unknown is a whole number.
import type { VNode } from "preact";
import { Slider } from "../../components/fields.tsx";
import { appState, createFieldSetter } from "../../state/store.ts";

export function UnknownTrials(): VNode {
  const { successes, success_chance, queried_trials } = appState.value.suspects;
  return (
    <>
      <p class="note">
        A friend tossed a globe and wrote down the waters, but forgot to count the tosses. Every
        number of tosses is a hypothesis, and all start out equal.
      </p>
      <Slider
        feature="successes"
        label="Waters seen"
        min={0}
        max={30}
        step={1}
        limits={[0, 1000]}
        value={successes}
        onChange={createFieldSetter("suspects", "successes")}
      />
      <Slider
        feature="success_chance"
        label="Share of water"
        min={0.05}
        max={1}
        step={0.01}
        limits={[0.01, 1]}
        value={success_chance}
        onChange={createFieldSetter("suspects", "success_chance")}
      />
      <Slider
        feature="queried_trials"
        label="Was it exactly this many tosses?"
        min={0}
        max={50}
        step={1}
        limits={[0, 1e6]}
        value={queried_trials}
        onChange={createFieldSetter("suspects", "queried_trials")}
      />
    </>
  );
}
