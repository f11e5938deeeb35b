// Find the current lesson, and load its component from site/lessons/NAME/index.tsx on demand.
import { computed, effect, signal } from "@preact/signals";
import { LESSON_METADATA } from "../generated/lessons.ts";
import type { LessonRequest } from "../runtime/view.ts";
import { currentRoute } from "../state/route.ts";
import type { AppState } from "../state/schema.ts";
import { lesson as globe } from "./globe/index.tsx";
import type { Lesson, LessonModule } from "./shared/lesson.tsx";

/** In the order of the course. */
export const PAGES: readonly Lesson[] = LESSON_METADATA;
export const LESSONS = PAGES.filter(({ isNumbered }) => isNumbered);

/** The lesson's stored slices as they are, and the inputs that only the page knows. */
export function createLessonRequest(
  { path, slices }: Lesson,
  { getInputs }: LessonModule,
  state: AppState,
): LessonRequest {
  const storedInputs = Object.fromEntries(slices.map((name) => [name, state[name]]));
  return { lesson: path, state: { ...storedInputs, ...getInputs?.(state) } };
}

const findLesson = (path: string) => PAGES.find((page) => page.path === path);

export const currentLesson = computed(
  () => (findLesson(currentRoute.value) ?? findLesson("globe")) as Lesson,
);

// The globe is the default route, so it is in the page itself.
const loadedModules = signal<Record<string, LessonModule>>({ globe });

/** Undefined while the lesson's chunk is loading, or if it failed to load. */
export const currentLessonModule = computed(() => loadedModules.value[currentLesson.value.path]);
export const lessonLoadError = signal<unknown>(undefined);

export async function loadCurrentLesson(): Promise<void> {
  const { path } = currentLesson.peek();
  lessonLoadError.value = undefined;
  if (loadedModules.peek()[path]) return;
  try {
    const { lesson }: { lesson: LessonModule } = await import(`./${path}/index.tsx`);
    loadedModules.value = { ...loadedModules.peek(), [path]: lesson };
  } catch (error) {
    if (currentLesson.peek().path === path) lessonLoadError.value = error;
  }
}

export function startLoadingLessons(): void {
  effect(() => void (currentLesson.value && loadCurrentLesson()));
}
