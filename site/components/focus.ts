// Keeps the keyboard focus nearby when the focused control is removed from the document.
import { useEffect } from "preact/hooks";

// In order of preference. Text boxes are excluded, because they open a phone's keyboard.
const FALLBACK_SELECTORS = [
  ".sketchpad",
  ".mode-bar .primary, .mode-buttons button",
  "button.primary",
  "button, summary",
];

function findFallback(container: Element): HTMLElement | undefined {
  return FALLBACK_SELECTORS.flatMap((selector) => [
    ...container.querySelectorAll<HTMLElement>(selector),
  ]).find((element) => element.offsetParent !== null);
}

export function useFocusRecovery(): void {
  useEffect(() => {
    /** The focused element, then its ancestors. */
    let focusPath: Element[] = [];
    const observer = new MutationObserver(() => {
      if (focusPath[0]?.isConnected !== false || document.activeElement !== document.body) return;
      const ancestors = focusPath.filter((element) => element.isConnected);
      focusPath = [];
      ancestors.map(findFallback).find(Boolean)?.focus({ preventScroll: true });
    });
    const controller = new AbortController();
    const recordPath = (event: Event) => {
      const path = event.type === "focusin" ? event.composedPath() : [];
      focusPath = path.filter((target) => target instanceof Element);
    };
    for (const type of ["focusin", "pointerdown"]) addEventListener(type, recordPath, controller);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      controller.abort();
    };
  }, []);
}
