// What a lesson is, and the layout that they share.

import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { AnswerToggle, hideAnswers } from "../../components/AnswerToggle.tsx";
import { isFeatureVisible } from "../../components/Feature.tsx";
import { Button } from "../../components/fields.tsx";
import { replaceState } from "../../components/replaceState.ts";
import type { LessonRequest } from "../../runtime/view.ts";
import { isProjector } from "../../state/preferences.ts";
import type { AppState, StatePatch } from "../../state/schema.ts";
import type { UndoScope } from "../../state/store.ts";

export interface Lesson {
  /** In the address, and in py/smallworlds/lessons. */
  path: string;
  name: string;
  question: string;
  lead: string;
  /** The parts of the work that its links carry. The first takes a link's `?data=`. */
  slices: readonly (keyof AppState)[];
  isNumbered: boolean;
}

/** What site/lessons/NAME/index.tsx exports as `lesson`. */
export interface LessonModule {
  /** The fields of its Python inputs that are not stored slices. */
  getInputs?: (state: AppState) => LessonRequest["state"];
  Page: () => VNode;
}

/** The current step of a guide. While it is set, Layout uses the guided arrangement. */
export const guidePanel = signal<ComponentChildren>(undefined);

interface LayoutProps {
  /** The lesson's primary actions. */
  controls: ComponentChildren;
  /** The figure and its numbers. */
  output: ComponentChildren;
  options?: ComponentChildren;
  /** For options that are steps which precede the figure. */
  optionsFirst?: boolean;
  /** Stops the output from being sticky, which would move it under the pointer. */
  hasSketchpad?: boolean;
  /** The cards. */
  children?: ComponentChildren;
}

function GuidedLayout({ controls, output, options, children }: LayoutProps): VNode {
  return (
    <div class="guided-layout">
      <div class="guide-slot">{guidePanel.value}</div>
      <section class="card controls-panel" aria-label="Things to do">
        {controls}
        {options}
      </section>
      <section class="card output-panel" aria-label="What to believe">
        {output}
        {children}
      </section>
    </div>
  );
}

export function Layout(props: LayoutProps): VNode {
  const { controls, output, options, optionsFirst, hasSketchpad, children } = props;
  // The projector does not scroll, so it shows either the figure or the cards.
  const [showsCards, setShowsCards] = useState(false);
  if (guidePanel.value) return <GuidedLayout {...props} />;
  const toggleCards = () => {
    setShowsCards(!showsCards);
    hideAnswers();
  };
  const optionsPanel = (
    <section class="options" aria-label="Examples and options">
      {options}
    </section>
  );
  return (
    <>
      {isProjector.value && (
        <div class="view-toggle row">
          <Button variant="chip" onClick={toggleCards}>
            {showsCards ? "Back to the figure" : "More"}
          </Button>
        </div>
      )}
      <div class={showsCards ? "lesson-layout shows-cards" : "lesson-layout"}>
        <section class="card controls-panel" aria-label="Things to do">
          {controls}
        </section>
        {optionsFirst && optionsPanel}
        <section
          class={hasSketchpad ? "card output-panel has-sketchpad" : "card output-panel"}
          aria-label="What to believe"
        >
          {output}
        </section>
        {!optionsFirst && optionsPanel}
      </div>
      <div class="card-grid">{children}</div>
      {showsCards && <AnswerToggle />}
    </>
  );
}

interface PresetsProps {
  scope: UndoScope | ((patch: StatePatch) => UndoScope);
  presets: Record<string, StatePatch | (() => StatePatch)>;
}

/** Worked examples. Each sets everything that its numbers depend on, as one undo step. */
export function Presets({ scope, presets }: PresetsProps): VNode | null {
  if (!isFeatureVisible("presets")) return null;
  const applyPreset = (preset: StatePatch | (() => StatePatch)) => {
    const patch = typeof preset === "function" ? preset() : preset;
    replaceState(typeof scope === "function" ? scope(patch) : scope, patch);
    hideAnswers();
    requestAnimationFrame(() =>
      document.querySelector(".output-panel .plot")?.scrollIntoView({ block: "nearest" }),
    );
  };
  return (
    <fieldset class="presets">
      <legend>Try an example</legend>
      {Object.entries(presets).map(([name, preset]) => (
        <Button key={name} variant="chip" onClick={() => applyPreset(preset)}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
