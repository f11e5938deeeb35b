// What to show when an `import()` or `loadPart` rejects.
import type { VNode } from "preact";
import { MissingPartError } from "../runtime/parts.ts";
import { release } from "../runtime/release.ts";
import { Button } from "./fields.tsx";

function getMessage(error: unknown): string {
  if (release.embedded)
    return "This copy of Small Worlds is damaged. Download or copy the file again.";
  return error instanceof MissingPartError
    ? "Small Worlds has changed since this tab was opened. Reload to get the new version. Your work is safe."
    : "This page did not finish downloading. Check the connection, and try again. Your work is safe.";
}

export function LoadFailure({ error, onRetry }: { error: unknown; onRetry: () => void }): VNode {
  const isOutdated = error instanceof MissingPartError;
  return (
    <div class="card row spread" role="alert">
      <p>{getMessage(error)}</p>
      <Button variant="primary" onClick={isOutdated ? () => location.reload() : onRetry}>
        {isOutdated ? "Reload" : "Try again"}
      </Button>
    </div>
  );
}
