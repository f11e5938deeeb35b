import { prefersReducedMotion } from "../state/preferences.ts";

/** Calls `onFrame` with an eased 0 to 1, or only with 1 for reduced motion. Returns a canceller. */
export function startAnimation(duration: number, onFrame: (t: number) => void): () => void {
  const start = performance.now();
  let frameId = 0;
  const runFrame = (now: number) => {
    const t = prefersReducedMotion.peek() ? 1 : Math.min(1, Math.max(0, now - start) / duration);
    onFrame(1 - (1 - t) ** 3);
    if (t < 1) frameId = requestAnimationFrame(runFrame);
  };
  runFrame(start);
  return () => cancelAnimationFrame(frameId);
}
