// The hand-ins that are not counted, with the reason, and what the teacher can do about each.
import type { VNode } from "preact";
import { Button } from "../../../components/fields.tsx";
import { DialogButton, ScrollArea } from "../../../components/panels.tsx";
import type { GradebookEntry, GradebookReport, StudentRow } from "../../../generated/schemas.ts";
import { showNotification } from "../../../state/notifications.ts";
import { ImportForm } from "../AssignmentList.tsx";
import { unreadableHandIns, updateEntries } from "./handIns.ts";

export const formatSavedTime = (milliseconds: number): string =>
  milliseconds
    ? new Date(milliseconds).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })
    : "";

export function UnreadableList(): VNode | null {
  const items = Object.entries(unreadableHandIns.value);
  if (!items.length) return null;
  return (
    <section class="card stack exceptions">
      <div class="row spread">
        <h2>Damaged or unreadable: {items.length}</h2>
        <Button variant="quiet" onClick={() => unreadableHandIns.delete("Dismissed")}>
          Dismiss this list
        </Button>
      </div>
      <ScrollArea title="Unreadable files">
        <ul>
          {items.map(([id, { source, error }]) => (
            <li key={id}>
              <p>
                <b>{source}:</b> {error}
              </p>
            </li>
          ))}
        </ul>
      </ScrollArea>
    </section>
  );
}

function describeStanding(
  { standing, revision, score }: StudentRow,
  report: GradebookReport,
): string {
  switch (standing) {
    case "duplicate":
      return `Duplicate: the latest hand-in with this name counts. This one scores ${score}.`;
    case "wrong_version":
      return `Wrong version: did v${revision}, and your copy is v${report.revision}. Against your copy it scores ${score}.`;
    case "excluded":
      return `Left out by you. It scores ${score}.`;
    default:
      return "Not marked yet.";
  }
}

export function UncountedList({ report }: { report: GradebookReport }): VNode | null {
  const rows = report.students.filter(({ standing }) => standing !== "counted");
  if (!rows.length) return null;
  const setDecision = (ids: string[], decision: GradebookEntry["decision"]) =>
    updateEntries(report.group_key, ids, () => ({ decision }));
  const countInstead = (row: StudentRow) => {
    setDecision(row.counted_entry_ids, "exclude");
    setDecision([row.entry_id], "accept");
  };
  const wrongVersionIds = rows
    .filter(({ standing }) => standing === "wrong_version")
    .map((row) => row.entry_id);
  const isCopyMissing = rows[0]?.standing === "no_assignment";
  return (
    <section class="card stack exceptions">
      <div class="row spread">
        <h3>Not counted: {rows.length}</h3>
        {wrongVersionIds.length > 1 && (
          <Button variant="chip" onClick={() => setDecision(wrongVersionIds, "accept")}>
            Count every other version
          </Button>
        )}
        {isCopyMissing && (
          <DialogButton
            buttonLabel="Open the assignment"
            variant="primary"
            title="Open the assignment"
          >
            <ImportForm onImport={() => showNotification("The assignment is open.")} />
          </DialogButton>
        )}
      </div>
      <ScrollArea title={`Not counted: ${report.title}`}>
        <ul>
          {rows.map((row) => (
            <li key={row.entry_id}>
              <p>
                <b>{row.name}.</b> {describeStanding(row, report)}
                <small>
                  {[row.source, formatSavedTime(row.saved)].filter(Boolean).join(" · ")}
                </small>
              </p>
              {!isCopyMissing && (
                <div class="row">
                  <Button variant="quiet" onClick={() => countInstead(row)}>
                    {row.counted_entry_ids.length ? "Count this instead" : "Count it"}
                  </Button>
                  {row.counted_entry_ids.length > 0 && (
                    <Button variant="quiet" onClick={() => setDecision([row.entry_id], "include")}>
                      It is another student
                    </Button>
                  )}
                </div>
              )}
            </li>
          ))}
        </ul>
      </ScrollArea>
    </section>
  );
}
