// Bring in a student's own data. The preview dialog is loaded on demand.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_FILE_BYTES } from "../../runtime/tasks.ts";
import { activeSandbox } from "../../state/sandbox.ts";
import { Button, ErrorMessage, TextInput } from "../fields.tsx";
import { FilePicker, useFileDrop } from "../files.tsx";
import type { ImportDialog } from "./ImportDialog.tsx";
import {
  createSource,
  forgetImport,
  getSavedImport,
  getSourceName,
  type ImportedData,
  type ImportSource,
  type ImportTarget,
  type Preview,
  requestPreview,
  saveImport,
} from "./source.ts";

interface ImporterProps {
  target: ImportTarget;
  onUse: (data: ImportedData, sourceName: string) => void;
}

interface FileImportProps extends ImporterProps {
  label?: string;
  /** Each new object opens the preview on its text. */
  typed?: { text: string } | undefined;
  /** Controls that share the row of the file picker. */
  children?: VNode;
}

interface OpenImport {
  Dialog: typeof ImportDialog;
  source: ImportSource;
  preview: Preview;
}

/** A file picker and drop target, the preview, and a button that reopens the last import. */
export function FileImport(props: FileImportProps): VNode {
  const { target, onUse, label = "Choose or drop a file", typed, children } = props;
  const [open, setOpen] = useState<OpenImport>();
  const [error, setError] = useState("");
  const saved = !activeSandbox.value && getSavedImport(target.id);

  const applyImport = (data: ImportedData, source: ImportSource) => {
    setOpen(undefined);
    // A guide must not replace the student's own last import.
    if (!activeSandbox.peek()) saveImport(target.id, source).catch(() => forgetImport(target.id));
    onUse(data, getSourceName(source));
  };
  const openPreview = async (source: ImportSource) => {
    setError("");
    setOpen(undefined);
    const [module, preview] = await Promise.all([
      import("./ImportDialog.tsx").catch(() => undefined),
      requestPreview(target, source),
    ]);
    if (!preview) return;
    if (preview.error !== undefined) return setError(preview.error);
    // A plain list has no roles to choose, so its error or its observations need no preview.
    const isList = !preview.table.rows.length && !preview.choices.length;
    if (isList && !preview.data) return setError(preview.problem);
    if (isList && preview.data && target.maxValues) return applyImport(preview.data, source);
    if (module) setOpen({ Dialog: module.ImportDialog, source, preview });
    else setError("The preview did not finish downloading. Check the connection, and try again.");
  };
  const openFile = (file: File) => openPreview(createSource(target, file));
  useFileDrop(openFile);
  useEffect(() => void (typed && openPreview(createSource(target, typed.text))), [typed]);

  return (
    <>
      <div class="row">
        {children}
        <FilePicker label={label} onFile={openFile} />
      </div>
      <ErrorMessage text={error} />
      {saved && (
        <div class="row">
          <Button variant="quiet" onClick={() => openPreview(saved)}>
            <bdi>
              {typeof saved.content === "string"
                ? "Reopen what you pasted"
                : `Reopen ${saved.content.name}`}
            </bdi>
          </Button>
          <Button variant="quiet" onClick={() => forgetImport(target.id)}>
            Forget it
          </Button>
        </div>
      )}
      {open && (
        <open.Dialog
          target={target}
          source={open.source}
          initialPreview={open.preview}
          onUse={applyImport}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}

/** FileImport, with a text box for typed or pasted data. */
export function Importer(props: ImporterProps & { placeholder: string }): VNode {
  const [text, setText] = useState("");
  const [typed, setTyped] = useState<{ text: string }>();
  return (
    <div class="stack screen-only">
      <TextInput
        label="Type or paste your data"
        rows={2}
        maxLength={MAX_FILE_BYTES}
        placeholder={props.placeholder}
        value={text}
        onChange={setText}
      />
      <FileImport target={props.target} onUse={props.onUse} typed={typed}>
        <Button variant="primary" disabled={!text.trim()} onClick={() => setTyped({ text })}>
          Read it
        </Button>
      </FileImport>
    </div>
  );
}
