// One run through a guide. The lesson's state lives in a sandbox, apart from the student's own.
import { batch, computed } from "@preact/signals";
import type { Lesson } from "../lessons/shared/lesson.tsx";
import { type GuideProgress, guideProgress } from "../state/guideProgress.ts";
import { enterSandbox, leaveSandbox, resetSandbox } from "../state/sandbox.ts";
import { parseAppState } from "../state/schema.ts";
import { pickSlices } from "../state/slices.ts";
import { appState, editCount } from "../state/store.ts";
import { applyAssignments, satisfiesCondition } from "./conditions.ts";
import { findApplicablePage, resolvePageIndex } from "./position.ts";
import type { Guide, GuidePage } from "./types.ts";

export class GuideSession {
  private readonly record;
  private readonly sandboxName: string;
  private readonly unsubscribe: () => void;

  /** `step` and `page` are undefined at the recap. */
  readonly position = computed(() => {
    // A later release may have fewer steps or pages than the stored progress refers to.
    const stepIndex = Math.min(this.record.value.stepIndex, this.guide.steps.length);
    const step = this.guide.steps[stepIndex];
    const pages = step?.pages ?? [];
    const pageIndex = resolvePageIndex(pages, this.record.value.pageIndex, appState.value);
    return { stepIndex, step, pageIndex, page: pages[pageIndex] };
  });

  constructor(
    readonly lesson: Lesson,
    readonly guide: Guide,
  ) {
    this.record = guideProgress.get(lesson.path);
    this.sandboxName = `guide:${lesson.path}`;
    enterSandbox(this.sandboxName);
    if (!this.record.peek().checkpoints.length) this.enterStep(0, {}, { updatedAt: 0 });
    let lastEditCount = editCount.peek();
    this.unsubscribe = editCount.subscribe((count) => {
      if (count !== lastEditCount) this.handleEdit();
      lastEditCount = count;
    });
  }

  get response(): number | undefined {
    return this.record.value.responses[this.position.value.stepIndex];
  }

  submitResponse(response: number): void {
    const responses = { ...this.record.peek().responses };
    responses[this.position.peek().stepIndex] = response;
    batch(() => {
      this.saveProgress({ responses });
      this.advancePage();
    });
  }

  advancePage(): void {
    const { step, stepIndex, pageIndex } = this.position.peek();
    if (!step) return;
    const state = appState.peek();
    const nextPage = step.pages[findApplicablePage(step.pages, pageIndex + 1, state)];
    if (!nextPage) {
      this.enterStep(stepIndex + 1, pickSlices(state, this.lesson.slices));
      return;
    }
    batch(() => {
      this.applySettings(nextPage, state);
      // Not the next page's own index: which variant applies can change with the state.
      this.saveProgress({ pageIndex: pageIndex + 1 });
    });
  }

  /** Returns to the start of this step, or from there to the previous step. */
  goBack(): void {
    const { stepIndex, pageIndex } = this.position.peek();
    this.restartStep(pageIndex > 0 ? stepIndex : Math.max(0, stepIndex - 1));
  }

  restartStep(stepIndex: number): void {
    this.enterStep(stepIndex, this.record.peek().checkpoints[stepIndex] ?? {});
  }

  close(): void {
    this.unsubscribe();
    leaveSandbox();
  }

  private enterStep(stepIndex: number, slices: object, overrides?: Partial<GuideProgress>): void {
    const { checkpoints, isFinished } = this.record.peek();
    const firstPage = this.guide.steps[stepIndex]?.pages[0];
    const state = parseAppState(slices);
    batch(() => {
      resetSandbox(this.sandboxName, state);
      if (firstPage) this.applySettings(firstPage, state);
      this.saveProgress({
        stepIndex,
        pageIndex: 0,
        checkpoints: [...checkpoints.slice(0, stepIndex), { ...slices }],
        isFinished: isFinished || !firstPage,
        isActive: !!firstPage && overrides?.updatedAt !== 0,
        ...overrides,
      });
    });
  }

  private applySettings({ set }: GuidePage, state: object): void {
    if (Object.keys(set).length)
      resetSandbox(this.sandboxName, parseAppState(applyAssignments(state, set)));
  }

  private saveProgress(changes: Partial<GuideProgress>): void {
    this.record.set({ ...this.record.peek(), isActive: true, updatedAt: Date.now(), ...changes });
  }

  private handleEdit(): void {
    const { page } = this.position.peek();
    if (page?.kind === "act" && satisfiesCondition(appState.peek(), page.until)) this.advancePage();
  }
}
