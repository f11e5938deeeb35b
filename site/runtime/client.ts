// The runtime that the lessons share.
import { computed } from "@preact/signals";
import { type FailureCause, PythonRuntime } from "./PythonRuntime.ts";

export type { Reply } from "./PythonRuntime.ts";

const FAILURE_MESSAGES: Record<FailureCause, string> = {
  unsupported:
    "This browser has WebAssembly switched off, or is too old for Python. Switch it on, or use a recent Chrome, Edge or Firefox.",
  fileProtocol:
    "This page needs a web server. To work from a disk or a USB stick, open small-worlds.html, in the same folder, instead.",
  damagedFile: "This copy of Small Worlds is damaged. Download or copy the file again.",
  download: "Python did not finish downloading. Check the connection, and try again.",
  missingPart:
    "Python did not finish downloading. The site may have a new version: reload this page.",
  crash:
    "Python stopped. Try again; if it keeps stopping, close other tabs or use a recent Chrome, Edge or Firefox.",
};

export const runtime = new PythonRuntime();
export const runtimeStatus = runtime.status;
export const failureMessage = computed(
  () => FAILURE_MESSAGES[runtime.failureCause.value ?? "crash"],
);

export const startRuntime = () => runtime.start();
export const sendRequest = runtime.sendRequest.bind(runtime);
