// The view to show: Python's, or until that arrives the one that it drew at build time.
import { computed } from "@preact/signals";
import { currentView } from "../runtime/view.ts";
import { prerenderedView } from "./prerendered.ts";

export const displayedView = computed(() => currentView.value ?? prerenderedView.value);
