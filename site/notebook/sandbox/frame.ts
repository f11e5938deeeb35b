// The sandboxed frame's only script. A worker created here has the frame's opaque origin and its
// Content Security Policy. The frame ignores the worker's messages, so cells cannot reach a DOM.
import { createWorker } from "../../runtime/createWorker.ts";

addEventListener("message", ({ data, ports, source }: MessageEvent<ArrayBuffer>) => {
  if (source !== parent) return;
  const worker = createWorker(data);
  const [workerPort, errorPort] = ports;
  worker.addEventListener("error", () => errorPort?.postMessage(null), { once: true });
  worker.postMessage(null, workerPort ? [workerPort] : []);
});
