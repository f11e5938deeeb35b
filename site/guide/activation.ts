// Decide whether the current lesson shows its guide or Explore.
import guides from "guides:index";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { visibleFeatures } from "../components/Feature.tsx";
import { currentLesson } from "../lessons/registry.ts";
import { isEmbed } from "../state/frame.ts";
import { guideProgress } from "../state/guideProgress.ts";
import { activeOverlay, closeOverlay } from "../state/overlay.ts";
import { isProjector } from "../state/preferences.ts";
import { clearRouteQuery, routeQuery, wasOpenedWithQuery } from "../state/route.ts";
import { hasOwnWork } from "../state/workspace.ts";
import { GuideSession } from "./GuideSession.ts";

export const guideSession = signal<GuideSession | undefined>(undefined);
/** Set while the guide's chunk is loading, and if it failed to load. */
export const guideLoadState = signal<{ error?: unknown } | undefined>(undefined);
export const hasGuide = computed(() => currentLesson.value.path in guides);

/** The first screen of a guide that begins by playing: the simulator and one sentence. */
export const isOpeningScreen = computed(() => {
  const { stepIndex, pageIndex, page } = guideSession.value?.position.value ?? {};
  return stepIndex === 0 && pageIndex === 0 && page?.show.join() === "simulator,trial";
});

/** Which kind of guide screen is open, for the style sheet. */
export const guideScreen = computed(() => {
  const session = guideSession.value;
  if (!session) return guideLoadState.value && "step";
  if (isOpeningScreen.value) return "opening";
  return session.position.value.step ? "step" : "recap";
});

function closeGuide(): void {
  guideSession.peek()?.close();
  guideSession.value = guideLoadState.value = undefined;
}

export function openGuide(): void {
  const lesson = currentLesson.peek();
  const content = guides[lesson.path]?.content;
  closeGuide();
  closeOverlay();
  if (typeof content !== "function") {
    guideSession.value = content && new GuideSession(lesson, content);
    return;
  }
  const request = {};
  guideLoadState.value = request;
  content().then(
    (guide) => {
      if (guideLoadState.peek() !== request) return;
      batch(() => {
        guideSession.value = new GuideSession(lesson, guide);
        guideLoadState.value = undefined;
      });
    },
    (error: unknown) => {
      if (guideLoadState.peek() === request) guideLoadState.value = { error };
    },
  );
}

function setGuideActive(isActive: boolean): void {
  const record = guideProgress.get(currentLesson.peek().path);
  record.set({ ...record.peek(), isActive, updatedAt: Date.now() });
}

export function switchToGuide(): void {
  batch(() => {
    clearRouteQuery();
    setGuideActive(true);
    openGuide();
  });
}

export function switchToExplore(): void {
  batch(() => {
    setGuideActive(false);
    closeGuide();
  });
}

function shouldOpenGuide(): boolean {
  const { path, slices } = currentLesson.value;
  const { isActive, updatedAt } = guideProgress.get(path).value;
  if (isProjector.value || wasOpenedWithQuery.value || activeOverlay.value) return false;
  return isActive || (updatedAt === 0 && !hasOwnWork(slices));
}

export function startGuides(): void {
  // Each navigation fires hashchange after the router has handled it.
  const chooseMode = () =>
    batch(() => {
      closeGuide();
      if (!hasGuide.peek() || isEmbed) return;
      if (routeQuery.peek().has("guide")) switchToGuide();
      else if (shouldOpenGuide()) openGuide();
    });
  chooseMode();
  addEventListener("hashchange", chooseMode);
  effect(() => {
    if (isProjector.value || activeOverlay.value) untracked(closeGuide);
  });
  effect(() => {
    const session = guideSession.value;
    // The opening screen draws its figure unseen, so that the first toss is as fast as the rest.
    const hiddenFeatures = isOpeningScreen.value ? ["figure"] : [];
    visibleFeatures.value =
      session && new Set([...(session.position.value.page?.show ?? []), ...hiddenFeatures]);
  });
}
