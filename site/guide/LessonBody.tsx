// A lesson's page, in its guide or for free exploration.
import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../components/fields.tsx";
import { LoadFailure } from "../components/LoadFailure.tsx";
import { currentLesson } from "../lessons/registry.ts";
import { guidePanel, type LessonModule } from "../lessons/shared/lesson.tsx";
import { guideProgress } from "../state/guideProgress.ts";
import { guideLoadState, guideSession, hasGuide, openGuide, switchToGuide } from "./activation.ts";
import { GuidePanel } from "./GuidePanel.tsx";
import { Recap } from "./Recap.tsx";
import "./style.css";

effect(() => {
  const session = guideSession.value;
  guidePanel.value = session && <GuidePanel session={session} />;
});

export function GuideButton(): VNode | null {
  if (!hasGuide.value) return null;
  const { stepIndex } = guideProgress.get(currentLesson.value.path).value;
  return (
    <Button variant="chip guide-button screen-only" onClick={switchToGuide}>
      {stepIndex > 0 ? "Back to the guide" : "Guide me"}
    </Button>
  );
}

export function LessonBody({ module }: { module: LessonModule }): VNode | null {
  const [session, loadState] = [guideSession.value, guideLoadState.value];
  if (loadState?.error) return <LoadFailure error={loadState.error} onRetry={openGuide} />;
  if (loadState) return null;
  if (session && !session.position.value.step) return <Recap session={session} />;
  return <module.Page key={currentLesson.value.path} />;
}
