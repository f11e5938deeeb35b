// Single-key shortcuts, which never fire while someone is typing.
import { useLayoutEffect } from "preact/hooks";
import { shortcutPreference } from "../state/preferences.ts";

const TEXT_ENTRY_SELECTOR =
  "textarea, select, input:not([type=checkbox], [type=radio], [type=range]), dialog *";
const ARROW_HANDLER_SELECTOR = "input, [role=slider], .scroll-area";

export function useKeyboardShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const handleKey = (event: KeyboardEvent) => {
      const isCharacter = event.key.length === 1;
      const action = actions[isCharacter ? event.key.toLowerCase() : event.key];
      const target = event.target instanceof Element ? event.target : document.body;
      if (
        !action ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        target.matches(TEXT_ENTRY_SELECTOR)
      )
        return;
      if (
        isCharacter
          ? shortcutPreference.peek() === "off"
          : event.key.startsWith("Arrow") && target.matches(ARROW_HANDLER_SELECTOR)
      )
        return;
      event.preventDefault();
      // Auto-repeat must not record a second observation.
      if (!event.repeat) action();
    };
    addEventListener("keydown", handleKey);
    return () => removeEventListener("keydown", handleKey);
  });
}
