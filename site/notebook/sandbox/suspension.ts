/** Whether Python can wait for a promise, with JavaScript Promise Integration. */
export function canSuspendPython(): boolean {
  // On iOS, Pyodide calls C functions through JavaScript frames, which cannot be suspended.
  const isIos =
    /iPad|iPhone|iPod/.test(navigator.userAgent) ||
    (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
  return "Suspending" in WebAssembly && !isIos;
}
