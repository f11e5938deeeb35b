// What stands in for an operation's response: Python's progress or failure, or the error.
import type { VNode } from "preact";
import { Button, ErrorMessage } from "../components/fields.tsx";
import { failureMessage, runtimeStatus, startRuntime } from "../runtime/client.ts";
import { receivedByteCount, totalByteCount } from "../runtime/parts.ts";

export function Pending({ error }: { error: string | undefined }): VNode {
  if (runtimeStatus.value === "failed") {
    return (
      <div class="card pending-card" role="alert">
        <p>{failureMessage.value} Your work is safe.</p>
        <Button variant="primary" onClick={startRuntime}>
          Try again
        </Button>
      </div>
    );
  }
  if (error) {
    return (
      <div class="card pending-card">
        <ErrorMessage text={error} />
      </div>
    );
  }
  const isDownloading = receivedByteCount.value < totalByteCount && runtimeStatus.value !== "ready";
  return (
    <div class="card pending-card" aria-busy>
      <p>{runtimeStatus.value === "ready" ? "Working…" : "Starting Python…"}</p>
      {isDownloading && (
        <progress aria-label="Download" max={totalByteCount} value={receivedByteCount.value} />
      )}
    </div>
  );
}
