import { signal } from "@preact/signals";
import type { WaysInputsInput } from "../../generated/schemas.ts";

/** The progress of the newest ring's animation, from 0 to 1. */
export const growth = signal(1);

export const getInputs = (): WaysInputsInput => ({ growth: growth.value });
