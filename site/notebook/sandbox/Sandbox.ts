// One Python process, in a worker inside a frame with an opaque origin. The browser denies that
// origin the site's storage and DOM, and the frame's Content Security Policy denies it the network.
import * as v from "valibot";
import {
  FromWorkerSchema,
  type LibraryName,
  type Output,
  OutputSchema,
  type RunStatus,
  type ToWorker,
} from "./protocol.ts";

export type AssetName = "frame" | "worker" | "wasm" | "python" | "smallworlds" | LibraryName;
export type SandboxStatus = RunStatus | "stopped";

// The kernel has lower limits. These apply if a cell bypasses it through the JavaScript bridge.
const MAX_MESSAGES_PER_RUN = 25_000;
const MAX_CHARACTERS_PER_RUN = 60_000_000;

// The frame also inherits the page's policy, which allows only inline scripts with known hashes.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

interface Run {
  onOutput: (output: Output) => void;
  resolve: (status: SandboxStatus) => void;
}

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #loadAsset: (name: AssetName) => Promise<ArrayBuffer>;
  readonly #started: Promise<void>;
  #run: Run | undefined;
  #messageCount = 0;
  #characterCount = 0;
  #isLoadingLibrary = false;
  #exitStatus: SandboxStatus | undefined;

  /** `figureWidth` is in inches. */
  constructor(loadAsset: (name: AssetName) => Promise<ArrayBuffer>, figureWidth: number) {
    this.#loadAsset = loadAsset;
    this.#channel.port1.onmessage = ({ data }) => this.#handleMessage(data);
    this.#started = this.#startWorker(figureWidth).catch(() => this.terminate("download_failed"));
  }

  get isTerminated(): boolean {
    return this.#exitStatus !== undefined;
  }

  /** Undefined `content` deletes the file. */
  writeFile(name: string, content: Uint8Array | undefined): void {
    void this.#started.then(() => this.#postMessage({ kind: "file", name, content }));
  }

  /** Only one cell may run at a time. */
  runCell(cell: string, source: string, onOutput: Run["onOutput"]): Promise<SandboxStatus> {
    return new Promise((resolve) => {
      if (this.#exitStatus) return resolve(this.#exitStatus);
      this.#run = { onOutput, resolve };
      this.#messageCount = this.#characterCount = 0;
      void this.#started.then(() => this.#postMessage({ kind: "run", cell, source }));
    });
  }

  /** Removing the frame ends its worker, even in an infinite loop. */
  terminate(status: SandboxStatus = "stopped"): void {
    this.#exitStatus ??= status;
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
    this.#frame.remove();
    this.#finishRun(status);
  }

  async #startWorker(figureWidth: number): Promise<void> {
    const load = this.#loadAsset;
    const [, wasm, ...archives] = await Promise.all([
      this.#createFrame(),
      load("wasm"),
      load("python"),
      load("smallworlds"),
    ]);
    this.#postMessage({ kind: "start", wasm, archives, figureWidth }, [wasm, ...archives]);
  }

  async #createFrame(): Promise<void> {
    const [frameScript, script] = await Promise.all([
      this.#loadAsset("frame"),
      this.#loadAsset("worker"),
    ]);
    if (this.isTerminated) return;
    const frame = this.#frame;
    // Without allow-same-origin, the origin is opaque.
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    // A service worker does not serve a sandboxed frame, so `src` would not work offline.
    frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${new TextDecoder().decode(frameScript)}</script>`;
    await new Promise((resolve) => {
      frame.addEventListener("load", resolve, { once: true });
      document.body.append(frame);
    });
    const errors = new MessageChannel();
    errors.port1.onmessage = () => this.terminate("crashed");
    frame.contentWindow?.postMessage(script, "*", [this.#channel.port2, errors.port2]);
  }

  #postMessage(message: ToWorker, transfer: ArrayBuffer[] = []): void {
    if (!this.isTerminated) this.#channel.port1.postMessage(message, transfer);
  }

  #finishRun(status: SandboxStatus): void {
    this.#run?.resolve(status);
    this.#run = undefined;
  }

  #handleMessage(data: unknown): void {
    try {
      const message = v.parse(FromWorkerSchema, data);
      this.#messageCount += 1;
      if (message.kind === "output") this.#characterCount += message.json.length;
      if (
        this.#messageCount > MAX_MESSAGES_PER_RUN ||
        this.#characterCount > MAX_CHARACTERS_PER_RUN
      )
        this.terminate("output_limit");
      else if (message.kind === "output")
        this.#run?.onOutput(v.parse(OutputSchema, JSON.parse(message.json)));
      else if (message.kind === "library") void this.#sendLibrary(message.name);
      else if (message.status === "crashed" || message.status === "out_of_memory")
        this.terminate(message.status);
      else this.#finishRun(message.status);
    } catch {
      this.terminate("crashed");
    }
  }

  async #sendLibrary(name: LibraryName): Promise<void> {
    if (this.#isLoadingLibrary || !this.#run) return;
    this.#isLoadingLibrary = true;
    const archive = await this.#loadAsset(name).catch(() => undefined);
    this.#isLoadingLibrary = false;
    this.#postMessage({ kind: "library", name, archive }, archive ? [archive] : []);
  }
}
