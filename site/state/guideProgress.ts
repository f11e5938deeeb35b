// How far the student is in each lesson's guide.
import * as v from "valibot";
import { defineCollection } from "./records.ts";

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

const progressSchema = v.object({
  /** Whether the lesson opens in its guide. Choosing Explore or finishing clears it. */
  isActive: v.boolean(),
  isFinished: v.boolean(),
  stepIndex: index,
  pageIndex: index,
  /** The prediction made in each step: the index of a choice, or a number. */
  responses: v.record(v.string(), v.number()),
  /** The lesson's slices before each step began, for going back. */
  checkpoints: v.array(v.record(v.string(), v.unknown())),
  /** Milliseconds since 1970, or 0 before the student's first action. */
  updatedAt: v.number(),
});

export type GuideProgress = v.InferOutput<typeof progressSchema>;

export const guideProgress = defineCollection<GuideProgress>("guide", {
  schema: progressSchema,
  createDefault: () => ({
    isActive: false,
    isFinished: false,
    stepIndex: 0,
    pageIndex: 0,
    responses: {},
    checkpoints: [],
    updatedAt: 0,
  }),
  describe: ({ stepIndex }) => `Progress in a guide, at step ${stepIndex + 1}`,
});

export const isGuideFinished = (lesson: string): boolean =>
  guideProgress.get(lesson).value.isFinished;
