// Show what was understood and let the student correct it. Nothing changes until they agree.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TableSpec } from "../../generated/schemas.ts";
import { Button, ErrorMessage } from "../fields.tsx";
import { Dialog } from "../panels.tsx";
import { PreviewTable } from "./PreviewTable.tsx";
import { hasKindChoice, KindFields, RowFields } from "./SpecFields.tsx";
import {
  createSource,
  getSourceName,
  type ImportedData,
  type ImportSource,
  type ImportTarget,
  type Preview,
  requestPreview,
} from "./source.ts";
import { CategoryCounts, Notes, SampleSizes, SuccessSelector } from "./summaries.tsx";
import "./style.css";

export interface ImportDialogProps {
  target: ImportTarget;
  source: ImportSource;
  initialPreview: Preview;
  onUse: (data: ImportedData, source: ImportSource) => void;
  onClose: () => void;
}

function getMissingChoice(
  target: ImportTarget,
  data: ImportedData,
  success: number | null,
): string {
  const groupCount = data.dataset?.groups.length ?? data.numbers?.samples.length ?? 0;
  if (target.groups === "required" && groupCount < 2)
    return "To go on, give the role Group to a column with at least two values.";
  return target.needsSuccess && data.dataset && success === null
    ? "Pick one of these values to go on."
    : "";
}

export function ImportDialog(props: ImportDialogProps): VNode {
  const { target, source, initialPreview, onUse, onClose } = props;
  const [stated, setStated] = useState(source.spec);
  const [result, setResult] = useState({ stated, preview: initialPreview });
  const [successLabel, setSuccessLabel] = useState(source.success);
  const latest = useRef({ spec: stated, isRunning: false }).current;

  // One request runs at a time, and only the latest change is sent after it.
  const changeSpec = async (spec: TableSpec) => {
    setStated(spec);
    latest.spec = spec;
    if (latest.isRunning) return;
    latest.isRunning = true;
    for (let sent: TableSpec | undefined; sent !== latest.spec; ) {
      const current = latest.spec;
      sent = current;
      const reply = await requestPreview(target, { ...source, spec: current });
      const problem = reply?.error ?? "Reading was cancelled. Make your change again.";
      setResult(({ preview: { table } }) => ({
        stated: current,
        preview:
          reply && reply.error === undefined ? reply : { table, data: null, problem, choices: [] },
      }));
    }
    latest.isRunning = false;
  };

  const { table, data, problem, choices } = result.preview;
  const isPending = result.stated !== stated;
  const editor = { target, table, stated, onChange: changeSpec };
  const asksKind = hasKindChoice(editor) && choices.every(({ spec }) => spec.kind !== stated.kind);
  const chosenIndex = data?.dataset?.categories.indexOf(successLabel ?? "") ?? -1;
  const success = chosenIndex < 0 ? (data?.dataset?.success ?? null) : chosenIndex;
  const missingChoice = data ? getMissingChoice(target, data, success) : "";
  const useData = () => {
    if (!data) return;
    const dataset = data.dataset && { ...data.dataset, success };
    onUse({ ...data, dataset }, { ...source, spec: stated, success: successLabel });
  };
  const hasTable = table.rows.length > 0;
  return (
    <Dialog
      title="Is this what you meant?"
      variant={hasTable ? "table-dialog" : undefined}
      onClose={onClose}
    >
      <div class={hasTable ? "import-preview has-table" : "import-preview"} aria-busy={isPending}>
        {hasTable && (
          <div class="stack">
            <p class="note">
              <bdi>{getSourceName(source)}</bdi>: {table.row_count.toLocaleString("en")} rows. Give
              each column its role, and untick any row that is not data.
            </p>
            <PreviewTable {...editor} />
            <RowFields key={table.spec.sheet} {...editor} />
          </div>
        )}
        <div class="stack import-result">
          <div class="stack" role="status">
            {choices.length > 0 && <b>{problem}</b>}
            {data?.dataset && <CategoryCounts dataset={data.dataset} />}
            {data?.numbers && <SampleSizes numbers={data.numbers} />}
          </div>
          {!choices.length && <ErrorMessage text={problem} />}
          {choices.length > 0 && !asksKind && (
            <div class="import-choices">
              {choices.map(({ label, spec }) => (
                <Button key={label} disabled={isPending} onClick={() => changeSpec(spec)}>
                  {label}
                </Button>
              ))}
            </div>
          )}
          {hasKindChoice(editor) && <KindFields {...editor} isUndecided={!data} />}
          {target.needsSuccess && data?.dataset && (
            <SuccessSelector
              dataset={data.dataset}
              value={success}
              onChange={(index) => setSuccessLabel(data.dataset?.categories[index])}
            />
          )}
          <Notes notes={missingChoice ? [missingChoice] : (data?.notes ?? [])} />
          <div class="row">
            <Button
              variant="primary"
              disabled={!data || !!missingChoice || isPending}
              onClick={useData}
            >
              Yes, use these
            </Button>
            <Button
              variant="quiet"
              onClick={() => changeSpec(createSource(target, source.content).spec)}
            >
              Start again
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
