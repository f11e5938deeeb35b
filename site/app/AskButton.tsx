// "Ask about this": the dialog's content is a lazy chunk, because few students open it.
import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LoadFailure } from "../components/LoadFailure.tsx";
import { DialogButton } from "../components/panels.tsx";

function LazyAskAboutThis(): VNode {
  const [{ Content, error }, setResult] = useState<{ Content?: ComponentType; error?: unknown }>(
    {},
  );
  const loadContent = () =>
    import("../lessons/assign/AskAboutThis.tsx").then(
      (module) => setResult({ Content: module.AskAboutThis }),
      (reason) => setResult({ error: reason }),
    );
  useEffect(() => void loadContent(), []);
  if (Content) return <Content />;
  return error ? <LoadFailure error={error} onRetry={loadContent} /> : <p aria-busy>Loading…</p>;
}

export const AskButton = (): VNode => (
  <DialogButton buttonLabel="Ask about this" variant="" title="Set this as a problem">
    <LazyAskAboutThis />
  </DialogButton>
);
