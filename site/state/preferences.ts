// Settings that belong to this device, and so stay out of links.
import { computed, effect, signal } from "@preact/signals";
import { deviceStorage, type StorageArea, tabStorage } from "./storage.ts";

function createPreference<T extends string>(
  storage: StorageArea,
  key: string,
  choices: readonly [T, ...T[]],
) {
  const setting = signal(choices.find((choice) => choice === storage.get(key)) ?? choices[0]);
  effect(() => {
    if (setting.value === choices[0]) storage.remove(key);
    else storage.set(key, setting.value);
  });
  return setting;
}

function watchMediaQuery(query: string) {
  const mediaQueryList = matchMedia(query);
  const isMatch = signal(mediaQueryList.matches);
  mediaQueryList.addEventListener("change", () => {
    isMatch.value = mediaQueryList.matches;
  });
  return isMatch;
}

const prefersDark = watchMediaQuery("(prefers-color-scheme: dark)");

export const prefersReducedMotion = watchMediaQuery("(prefers-reduced-motion: reduce)");
export const themePreference = createPreference(deviceStorage, "theme", ["auto", "light", "dark"]);
export const shortcutPreference = createPreference(deviceStorage, "shortcuts", ["on", "off"]);
export const displayMode = createPreference(tabStorage, "display", ["standard", "projector"]);
export const isProjector = computed(() => displayMode.value === "projector");
export const theme = computed(() => {
  if (themePreference.value !== "auto") return themePreference.value;
  return prefersDark.value ? "dark" : "light";
});

/** On the projector, answers are hidden until the presenter requests them. */
export const isAnswerRequested = signal(false);
export const areAnswersHidden = computed(() => isProjector.value && !isAnswerRequested.value);
