// A guide as the build compiles it from Markdown. docs/guides.md describes the source format.
import type { TextNode } from "../components/text/types.ts";
import type { FigureName } from "../runtime/protocol.ts";

/** `min` and `max` bound a number, or the length of a string or an array. */
export type Constraint =
  string | number | boolean | null | { min?: number; max?: number; pattern?: string };

/** Constraints on the state, by dotted path such as `globe.data`. All must hold. */
export type Condition = Record<string, Constraint>;

/** Values to assign, by dotted path. */
export type Assignments = Record<string, unknown>;

/** `at` is an x value, a range of them, or the name of the statistic that holds either. */
export interface Pointer {
  figure: FigureName;
  at: number | string | [number, number];
  label: string;
}

export interface Answer {
  label: TextNode[];
  isCorrect: boolean;
  feedback: TextNode[];
  /** For a numeric question. The first answer whose range holds the input applies. */
  range?: [number, number];
}

interface BasePage {
  text: TextNode[];
  /** The features of the lesson that are visible. */
  show: string[];
  set: Assignments;
  pointers: Pointer[];
}

export interface PredictPage extends BasePage {
  kind: "predict";
  answers: Answer[];
  number?: { min: number; max: number; unit: string };
}

export interface ActPage extends BasePage {
  kind: "act";
  until: Condition;
  /** One way to satisfy `until` with the real controls, which the browser tests perform. */
  actions: string[];
}

export interface ExplainPage extends BasePage {
  kind: "explain";
  when: Condition;
}

export type GuidePage = PredictPage | ActPage | ExplainPage;

export interface GuideStep {
  title: string;
  pages: GuidePage[];
}

export interface GuideMetadata {
  minutes: number;
  summary: string;
  /** The number of steps, with the recap. */
  stepCount: number;
}

export interface Guide extends GuideMetadata {
  steps: GuideStep[];
  recap: TextNode[];
  problems: string[];
}

export interface GuideEntry extends GuideMetadata {
  /** The guide itself if it is bundled with the page, or else its loader. */
  content: Guide | (() => Promise<Guide>);
}
