// The #/python page.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../components/fields.tsx";
import { Disclosure } from "../components/panels.tsx";
import { release } from "../runtime/release.ts";
import { customShareQuery } from "../state/sharing.ts";
import { CodeCell, TextCell } from "./CellView.tsx";
import { CodeEditor } from "./CodeEditor.tsx";
import { appendCell } from "./editing.ts";
import { encodeNotebookQuery } from "./link.ts";
import { openNewNotebook, startNotebookRouting } from "./routing.ts";
import { cellResults, resetPython } from "./runner.ts";
import { Sidebar } from "./Sidebar.tsx";
import {
  getOpenNotebook,
  getOpenNotebookId,
  getOriginal,
  isNotebookSaved,
  updateNotebook,
} from "./store.ts";
import { Toolbar } from "./Toolbar.tsx";
import "./notebook.css";

startNotebookRouting();

function Setup({ source }: { source: string }): VNode {
  const names = new Set(source.match(/^\w+(?= = )/gm));
  return (
    <Disclosure title="Already defined" currentValue={[...names].slice(0, 6).join(", ")}>
      <p class="note">This code runs before your first cell.</p>
      <CodeEditor
        label="Setup"
        language="python"
        value={source}
        onChange={(setup) => updateNotebook(() => ({ setup }))}
      />
    </Disclosure>
  );
}

export function NotebookPage(): VNode {
  useEffect(() => {
    customShareQuery.value = () => encodeNotebookQuery(getOpenNotebook());
    return () => {
      customShareQuery.value = undefined;
    };
  }, []);
  const notebook = getOpenNotebook();
  const [id, { cells, setup }] = [getOpenNotebookId(), notebook];
  const original = isNotebookSaved(id) ? getOriginal(id) : undefined;
  return (
    <div class="notebook-layout">
      <section key={id} class="card notebook" aria-label="Notebook">
        <Toolbar notebook={notebook} />
        {setup && <Setup source={setup} />}
        {release.embedded && (
          <p class="callout">
            This single file is too small to hold the notebook’s Python, so you can write here but
            not run. To run code, open Small Worlds on its website, or get small-worlds.zip from
            there and serve it. “Save as .py” takes your code with you.
          </p>
        )}
        {cells.map((cell) =>
          cell.kind === "code" ? (
            <CodeCell key={cell.id} {...{ cell, cells }} result={cellResults.value.get(cell.id)} />
          ) : (
            <TextCell key={cell.id} {...{ cell, cells }} />
          ),
        )}
        <div class="notebook-footer row">
          <Button variant="chip" label="Add a cell" onClick={() => appendCell("code")}>
            + Cell
          </Button>
          <Button variant="chip" label="Add a note" onClick={() => appendCell("text")}>
            + Note
          </Button>
          {cellResults.value.size > 0 && (
            <Button variant="quiet" onClick={resetPython}>
              Restart Python
            </Button>
          )}
          {original && (
            <Button variant="quiet" onClick={() => openNewNotebook(original)}>
              Start a fresh copy
            </Button>
          )}
          <span class="note">
            <kbd>Shift</kbd> + <kbd>Enter</kbd> runs a cell
          </span>
        </div>
      </section>
      <Sidebar notebook={notebook} canRun={!release.embedded} />
    </div>
  );
}
