import type { VNode } from "preact";
import { Button } from "../components/fields.tsx";
import { isOfflineReady } from "../offline/register.ts";
import { reportFramedDownload } from "../offline/sandbox.ts";
import { decompressChunks, readEmbeddedPart } from "../runtime/parts.ts";
import { release } from "../runtime/release.ts";
import { downloadFile } from "../runtime/tasks.ts";

export function Footer(): VNode {
  const saveLicences = async () =>
    downloadFile("notices.txt", await decompressChunks(await readEmbeddedPart("notices")));
  return (
    <footer>
      <p>
        After Richard McElreath’s <cite>Statistical Rethinking</cite> and John Kruschke’s{" "}
        <cite>Doing Bayesian Data Analysis</cite>. Map: Natural Earth. Python runs in your browser,
        and nothing that you do leaves this device.
      </p>
      <div class="row">
        {isOfflineReady.value && <span class="badge">Ready offline</span>}
        {release.embedded ? (
          <Button variant="quiet" onClick={saveLicences}>
            Licences
          </Button>
        ) : (
          <>
            <a href="small-worlds.html" download="small-worlds.html" onClick={reportFramedDownload}>
              Download for offline use
            </a>
            <a href="notices.txt">Licences</a>
          </>
        )}
      </div>
    </footer>
  );
}
