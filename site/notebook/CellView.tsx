// One cell: its editor or rendered text, its controls and its output.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/fields.tsx";
import { Markdown } from "../components/markdown/Markdown.tsx";
import { release } from "../runtime/release.ts";
import { CellOutput } from "./CellOutput.tsx";
import { CodeEditor } from "./CodeEditor.tsx";
import { advanceFocus, deleteCell, focusCell, moveCell, setCellSource } from "./editing.ts";
import { Icon } from "./Icon.tsx";
import type { Cell } from "./model.ts";
import { type CellResult, runCells } from "./runner.ts";
import { getOpenNotebook } from "./store.ts";

interface CellProps {
  cell: Cell;
  cells: Cell[];
}

function CellTools({ cell, cells, children }: CellProps & { children?: VNode }): VNode {
  const index = cells.indexOf(cell);
  return (
    <div class="cell-tools">
      {children}
      <Button
        variant="quiet"
        label="Move up"
        disabled={index === 0}
        onClick={() => moveCell(cell.id, -1)}
      >
        <Icon name="up" />
      </Button>
      <Button
        variant="quiet"
        label="Move down"
        disabled={index === cells.length - 1}
        onClick={() => moveCell(cell.id, 1)}
      >
        <Icon name="down" />
      </Button>
      <Button variant="quiet" label="Delete the cell" onClick={() => deleteCell(cell.id)}>
        <Icon name="delete" />
      </Button>
    </div>
  );
}

export function CodeCell({
  cell,
  cells,
  result,
}: CellProps & { result: CellResult | undefined }): VNode {
  const number = cells.filter(({ kind }) => kind === "code").indexOf(cell) + 1;
  const runCell = () => runCells(getOpenNotebook(), [cell.id]);
  const error = result?.outputs.find((output) => output.kind === "error");
  const errorFrame = error?.frames.findLast((frame) => frame.cell === cell.id);
  return (
    <fieldset
      class="cell code-cell"
      aria-label={`Cell ${number}`}
      data-cell={cell.id}
      data-status={result?.status}
    >
      <CodeEditor
        label="Code"
        language="python"
        value={cell.source}
        errorLine={result?.source === cell.source ? errorFrame?.line : undefined}
        onChange={(source) => setCellSource(cell.id, source)}
        onSubmit={(shouldAdvance) => {
          runCell();
          if (shouldAdvance) advanceFocus(cell.id);
        }}
      />
      <div class="cell-run">
        <Button variant="primary" label="Run" disabled={!!release.embedded} onClick={runCell}>
          <Icon name="run" />
          <span>Run</span>
        </Button>
        <small aria-hidden="true">{number}</small>
      </div>
      <CellTools {...{ cell, cells }} />
      <CellOutput {...{ cell, cells, result }} />
    </fieldset>
  );
}

export function TextCell({ cell, cells }: CellProps): VNode {
  const [isEditing, setEditing] = useState(!cell.source);
  const toggleEditing = () => {
    setEditing(!isEditing);
    focusCell(cell.id);
  };
  return (
    <div class={isEditing ? "cell text-cell editing" : "cell text-cell"} data-cell={cell.id}>
      {isEditing ? (
        <CodeEditor
          label="Note"
          language="markdown"
          value={cell.source}
          onChange={(source) => setCellSource(cell.id, source)}
          onSubmit={toggleEditing}
        />
      ) : (
        <Markdown source={cell.source.trim() || "*An empty note*"} />
      )}
      <CellTools {...{ cell, cells }}>
        <Button
          variant="quiet"
          label={isEditing ? "Done with the note" : "Edit the note"}
          onClick={toggleEditing}
        >
          {isEditing ? "Done" : "Edit"}
        </Button>
      </CellTools>
    </div>
  );
}
