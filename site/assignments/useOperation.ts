// Keep the response of a Python operation up to date with its request.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { runtimeStatus } from "../runtime/client.ts";
import type { OperationName, OperationRequest, OperationResponse } from "../runtime/protocol.ts";
import { runOperation } from "../runtime/tasks.ts";

export interface OperationResult<Response> {
  /** The latest response, which is for an earlier request while `isPending`. */
  response?: Response;
  error?: string;
  isPending: boolean;
}

/** One request is in flight at a time, and only the newest follows it. */
export function useOperation<Name extends OperationName>(
  name: Name,
  request: OperationRequest<Name>,
): OperationResult<OperationResponse<Name>> {
  type Settled = Omit<OperationResult<OperationResponse<Name>>, "isPending"> & { key?: string };
  const [settled, setSettled] = useState<Settled>({});
  const isInFlight = useRef(false);
  const status = runtimeStatus.value;
  const key = JSON.stringify(request);
  useLayoutEffect(() => {
    // After "Try again" the request is sent again, since its reply may have been the failure.
    if (status === "failed" && settled.key) setSettled({});
    if (status !== "ready" || isInFlight.current || settled.key === key) return;
    isInFlight.current = true;
    void runOperation("", name, request).then((reply) => {
      isInFlight.current = false;
      if (reply && reply.error === undefined) setSettled({ key, response: reply });
      else setSettled({ key, error: reply?.error ?? "That was cancelled." });
    });
  }, [key, settled, status]);
  return { ...settled, isPending: settled.key !== key && status !== "failed" };
}
