// Take in hand-ins: as files, as pasted lines, or from the camera.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decodeAssignmentFile, describeFileError } from "../../../assignments/format.ts";
import { Button, ErrorMessage, TextInput } from "../../../components/fields.tsx";
import { closeDialog, DialogButton } from "../../../components/panels.tsx";
import { Scanner, type ScanResult } from "../../../components/scanner/Scanner.tsx";
import type { CollectedHandIn } from "../../../generated/schemas.ts";
import { MAX_UPLOAD_BYTES } from "../../../generated/schemas.ts";
import { runOperation } from "../../../runtime/tasks.ts";
import { importAssignment } from "../navigation.ts";
import { type AddedCounts, addHandIns, isRevealPending } from "./handIns.ts";

const MAX_PASTE_LENGTH = 5_000_000;

/** Rejects with an Error whose message is for the teacher. */
async function readHandIns(files: File[]): Promise<CollectedHandIn[]> {
  const content = new Blob(files);
  if (content.size > MAX_UPLOAD_BYTES) {
    throw new Error(`That is over ${MAX_UPLOAD_BYTES / 2 ** 20} MB. Add fewer files at a time.`);
  }
  const request = { files: files.map(({ name, size }) => ({ name, size })) };
  const reply = await runOperation(
    "Reading the hand-ins",
    "assignments.collect_hand_ins",
    request,
    content,
  );
  if (!reply || reply.error !== undefined) throw new Error(reply?.error ?? "That was cancelled.");
  return reply.hand_ins;
}

/** An assignment's file among `files` becomes the teacher's copy. Returns the other findings. */
async function importAssignmentFiles(
  files: File[],
  handIns: CollectedHandIn[],
): Promise<CollectedHandIn[]> {
  const remaining = [];
  for (const handIn of handIns) {
    const file = handIn.is_assignment && files.find(({ name }) => name === handIn.source);
    try {
      if (file) importAssignment(await decodeAssignmentFile(file));
      else remaining.push(handIn);
    } catch (error) {
      remaining.push({ ...handIn, error: describeFileError(error) });
    }
  }
  return remaining;
}

const describeCounts = (
  { added, unreadable, repeated }: AddedCounts,
  assignmentCount: number,
): string =>
  [
    added && `Hand-ins added: ${added}.`,
    unreadable && `Damaged or unreadable: ${unreadable}.`,
    repeated && `Duplicates of files that were already here: ${repeated}.`,
    assignmentCount && `Assignments opened: ${assignmentCount}.`,
  ]
    .filter(Boolean)
    .join(" ");

async function addScannedHandIn(text: string): Promise<ScanResult> {
  const [handIn] = await readHandIns([new File([text], "Scanned")]).catch(() => []);
  if (!handIn?.line) return { status: "rejected", message: "That code is not a hand-in." };
  return addHandIns([handIn]).added
    ? { status: "added", message: `Added ${handIn.name}.` }
    : { status: "duplicate", message: `${handIn.name} is already in.` };
}

function PasteForm({ onFiles }: { onFiles: (files: File[]) => void }): VNode {
  const [text, setText] = useState("");
  const addLines = () => {
    onFiles([new File([text], "Pasted")]);
    closeDialog();
  };
  return (
    <>
      <TextInput
        label="Lines from a form, a chat or an email"
        rows={8}
        maxLength={MAX_PASTE_LENGTH}
        value={text}
        onChange={setText}
      />
      <Button variant="primary" disabled={!text.trim()} onClick={addLines}>
        Add them
      </Button>
    </>
  );
}

export function Collect(): VNode {
  const [outcome, setOutcome] = useState<{ summary?: string; error?: string }>({});
  const [isDragging, setIsDragging] = useState(false);
  const [pendingCount, setPendingCount] = useState(0);
  const addFiles = async (files: File[]) => {
    if (!files.length) return;
    setPendingCount((count) => count + 1);
    try {
      const findings = await readHandIns(files);
      const handIns = await importAssignmentFiles(files, findings);
      const counts = addHandIns(handIns);
      setOutcome({ summary: describeCounts(counts, findings.length - handIns.length) });
      isRevealPending.value = counts.added > 0;
    } catch (error) {
      setOutcome({ error: (error as Error).message });
    }
    setPendingCount((count) => count - 1);
  };
  // The whole window is the target, since a file that misses would replace the page.
  useEffect(() => {
    const controller = new AbortController();
    const handleDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsDragging(event.type === "dragover");
      if (event.type === "drop") void addFiles([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handleDrag, controller);
    return () => controller.abort();
  }, []);
  return (
    <section class="card stack" aria-busy={pendingCount > 0}>
      <h2>Grade</h2>
      <label class={isDragging ? "drop-zone dragging" : "drop-zone"}>
        <input
          type="file"
          multiple
          aria-label="Hand-ins"
          onChange={({ currentTarget: input }) => {
            void addFiles([...(input.files ?? [])]);
            input.value = "";
          }}
        />
        <span>
          <b>Drop hand-ins here, or choose them</b>
          <small>Students’ files, your LMS’s zip of them, or a form’s export</small>
        </span>
      </label>
      <div class="collect-actions">
        <DialogButton buttonLabel="Paste lines" variant="" title="Paste hand-ins">
          <PasteForm onFiles={addFiles} />
        </DialogButton>
        <Scanner buttonLabel="Scan students’ phones" onScan={addScannedHandIn} />
      </div>
      <p class="collect-summary" role="status">
        {outcome.summary}
      </p>
      <ErrorMessage text={outcome.error} />
      <p class="note">
        Every answer is marked again, on this device. A static site can neither keep answers secret
        nor prove who wrote them, so use it for practice and homework, not for exams.
      </p>
    </section>
  );
}
