// What the editor's number boxes accept: within the ranges in py/smallworlds/assignments/models.py.
import type { NumberRange } from "./fields.tsx";

const createRange = (min: number, max: number, step = 0.01): NumberRange => ({ min, max, step });

export const COUNT = createRange(0, 1e7, 1);
export const POSITIVE = createRange(1e-6, 1e7);
export const NON_NEGATIVE = createRange(0, 1e9);
export const REAL = createRange(-1e9, 1e9);
export const PROBABILITY = createRange(0, 1);
export const LOWER_BOUND = createRange(0, 0.99);
export const GRID_SIZE = createRange(2, 10_001, 1);
export const MASS = { ...createRange(0.001, 0.999), percent: true };
export const FUTURE_COUNT = createRange(0, 100_000, 1);
export const FUTURE_TRIALS = createRange(1, 1000, 1);
export const FUTURE_EXPOSURE = createRange(1e-6, 1e6);
export const POINTS = createRange(0, 100, 1);
