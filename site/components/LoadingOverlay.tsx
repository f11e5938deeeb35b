// Why there is no live figure: Python is loading, has failed, or has refused.
import type { VNode } from "preact";
import { failureMessage, runtimeStatus, startRuntime } from "../runtime/client.ts";
import { receivedByteCount, totalByteCount } from "../runtime/parts.ts";
import { currentView, isViewComplete, viewError } from "../runtime/view.ts";
import { Button } from "./fields.tsx";

const formatMegabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

function Loading({ hasFrame }: { hasFrame: boolean }): VNode {
  const receivedBytes = Math.min(receivedByteCount.value, totalByteCount);
  const progress = `${formatMegabytes(receivedBytes)} of ${formatMegabytes(totalByteCount)} MB`;
  const [status, shortStatus] =
    receivedBytes < totalByteCount
      ? [
          `Fetching Python: ${progress}.`,
          `Python: ${Math.floor((100 * receivedBytes) / totalByteCount)}%`,
        ]
      : ["Starting Python.", "Starting Python"];
  return (
    <div class={hasFrame ? "loading-overlay loading compact" : "loading-overlay loading"}>
      <span>{hasFrame ? shortStatus : `${status} Carry on: everything you do counts.`}</span>
      <progress aria-label="Download" max={totalByteCount} value={receivedBytes} />
    </div>
  );
}

export function LoadingOverlay({
  isMain,
  hasFrame,
}: {
  isMain: boolean;
  hasFrame: boolean;
}): VNode | null {
  if (!isMain || currentView.value) return null;
  if (runtimeStatus.value === "failed") {
    return (
      <div class="loading-overlay" role="alert">
        <p>{failureMessage.value} Your work is safe.</p>
        <Button variant="primary" onClick={startRuntime}>
          Try again
        </Button>
      </div>
    );
  }
  if (viewError.value)
    return (
      <div class="loading-overlay" role="alert">
        <p>{viewError.value}</p>
      </div>
    );
  return isViewComplete.value ? null : <Loading hasFrame={hasFrame} />;
}
