// The selected gradebook, or every gradebook at once.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { createFileName } from "../../../assignments/format.ts";
import { Pending } from "../../../assignments/Pending.tsx";
import { authoredAssignments, findAssignment } from "../../../assignments/records.ts";
import { useOperation } from "../../../assignments/useOperation.ts";
import { Button, RadioGroup } from "../../../components/fields.tsx";
import type { GradeRequest } from "../../../generated/schemas.ts";
import { downloadFile, runOperation } from "../../../runtime/tasks.ts";
import { showNotification } from "../../../state/notifications.ts";
import { UncountedList, UnreadableList } from "./Exceptions.tsx";
import { ALL_GROUPS, handInGroups, isRevealPending, selectedGroup } from "./handIns.ts";
import { ProblemResults } from "./ProblemResults.tsx";
import { StudentTable } from "./StudentTable.tsx";
import { WrittenAnswers } from "./WrittenAnswers.tsx";
import "./grading.css";

const createRequest = (groupKeys: string[]): GradeRequest => ({
  entries: groupKeys.flatMap((key) => Object.values(handInGroups.get(key).value.entries)),
  assignments: groupKeys.flatMap(
    (key) =>
      (key.startsWith("id:") && findAssignment(authoredAssignments, key.slice("id:".length))) || [],
  ),
});

async function saveGradebook(request: GradeRequest, title: string): Promise<void> {
  const reply = await runOperation("Making the file", "assignments.export_gradebook", request);
  if (reply?.error !== undefined) showNotification(reply.error);
  else if (reply?.buffers[0])
    downloadFile(createFileName([title, "gradebook"], "csv"), reply.buffers[0]);
}

function clearGroup(key: string): void {
  const record = handInGroups.get(key);
  const group = record.peek();
  record.delete("Cleared");
  showNotification(`The hand-ins for “${group.title}” were cleared.`, {
    label: "Undo",
    run: () =>
      record.update(({ entries }) => ({ ...group, entries: { ...group.entries, ...entries } })),
  });
}

function Reports({ groupKeys }: { groupKeys: string[] }): VNode {
  const request = createRequest(groupKeys);
  const { response, error, isPending } = useOperation("assignments.grade_hand_ins", request);
  useLayoutEffect(() => {
    if (isPending || !isRevealPending.peek()) return;
    isRevealPending.value = false;
    document.querySelector(".gradebook")?.scrollIntoView();
  }, [isPending]);
  if (!response) return <Pending error={error} />;
  const { gradebooks } = response;
  const title = gradebooks.length === 1 ? (gradebooks[0]?.title ?? "") : "All";
  return (
    <div class="stack" aria-busy={isPending}>
      {gradebooks.map((report, index) => (
        <section key={report.group_key} class="report" aria-label={`Gradebook: ${report.title}`}>
          <div class="report-heading">
            <div>
              <h2>{report.title}</h2>
              <p>{report.summary}</p>
            </div>
            <div class="row">
              <Button
                variant="quiet"
                label={`Clear the gradebook: ${report.title}`}
                onClick={() => clearGroup(report.group_key)}
              >
                Clear
              </Button>
              {index === 0 && (
                <Button variant="primary" onClick={() => saveGradebook(request, title)}>
                  Save the gradebook
                </Button>
              )}
            </div>
          </div>
          <UncountedList report={report} />
          <StudentTable report={report} assignments={request.assignments} />
          <ProblemResults report={report} />
          <WrittenAnswers report={report} />
        </section>
      ))}
    </div>
  );
}

export function Gradebook(): VNode {
  const allKeys = handInGroups.listIds();
  const selection = allKeys.includes(selectedGroup.value) ? selectedGroup.value : ALL_GROUPS;
  const groupKeys = selection === ALL_GROUPS ? allKeys : [selection];
  const titles = allKeys.map((key) => [key, handInGroups.get(key).value.title]);
  return (
    <div class="gradebook stack">
      {allKeys.length > 1 && (
        <RadioGroup
          label="Gradebook"
          options={{ [ALL_GROUPS]: "All, in one CSV", ...Object.fromEntries(titles) }}
          value={selection}
          onChange={(key) => selectedGroup.set(key)}
        />
      )}
      <UnreadableList />
      {groupKeys.length > 0 && <Reports key={groupKeys.join()} groupKeys={groupKeys} />}
    </div>
  );
}
