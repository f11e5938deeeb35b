// A sandboxed iframe ignores print() and downloads without an error. These functions report it.
import { isInsideFrame } from "../state/frame.ts";
import { showNotification } from "../state/notifications.ts";

export function printPage(): void {
  let hasStarted = false;
  const controller = new AbortController();
  addEventListener(
    "beforeprint",
    () => {
      hasStarted = true;
    },
    controller,
  );
  // print() fires beforeprint synchronously, unless the sandbox lacks allow-modals.
  print();
  controller.abort();
  if (isInsideFrame && !hasStarted)
    showNotification("The page around this one blocks printing. Open Small Worlds in its own tab.");
}

/** A frame cannot read its sandbox flags, and a blocked download fires no event. */
export function reportFramedDownload(): void {
  if (isInsideFrame)
    showNotification(
      "If no file was saved, the page around this one blocks downloads. Open Small Worlds in its own tab.",
    );
}
