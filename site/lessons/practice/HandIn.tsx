// Hand in a sheet: as a file, as one line or its QR code, or on paper.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createFileName } from "../../assignments/format.ts";
import { Pending } from "../../assignments/Pending.tsx";
import { useOperation } from "../../assignments/useOperation.ts";
import { Button, CopyField, ErrorMessage } from "../../components/fields.tsx";
import { DialogButton } from "../../components/panels.tsx";
import { QrCode } from "../../components/QrCode.tsx";
import type { HandInRequestInput, SheetRequestInput } from "../../generated/schemas.ts";
import { printPage } from "../../offline/sandbox.ts";
import { downloadFile, runOperation } from "../../runtime/tasks.ts";
import { isGuideFinished } from "../../state/guideProgress.ts";

/** A QR code of this length has 105 modules a side, which a camera can resolve on a phone. */
const MAX_QR_LENGTH = 1000;

const createRequest = (sheet: SheetRequestInput): HandInRequestInput => ({
  ...sheet,
  finished_guides: sheet.assignment?.guides?.filter(isGuideFinished),
  saved: Date.now(),
});

function HandInLine({ sheet }: { sheet: SheetRequestInput }): VNode {
  const [request] = useState(() => createRequest(sheet));
  const { response, error } = useOperation("assignments.create_hand_in", request);
  if (!response) return <Pending error={error} />;
  return (
    <>
      <CopyField label="Your hand-in, as one line" value={response.line} />
      {response.line.length <= MAX_QR_LENGTH ? (
        <>
          <QrCode text={response.line} label="QR code of your hand-in" />
          <p class="note">
            Paste the line into your teacher’s form, or hold the code to their camera.
          </p>
        </>
      ) : (
        <p class="note">
          Paste the whole line into your teacher’s form. It is too long for a QR code.
        </p>
      )}
    </>
  );
}

export function HandIn({ sheet }: { sheet: SheetRequestInput }): VNode {
  const [outcome, setOutcome] = useState<{ key: string; fileName?: string; error?: string }>();
  const key = JSON.stringify(sheet);
  const saveHandIn = async () => {
    const reply = await runOperation(
      "Making the file",
      "assignments.create_hand_in",
      createRequest(sheet),
    );
    if (!reply || reply.error !== undefined) return setOutcome({ key, error: reply?.error });
    const title = (sheet.assignment?.title ?? sheet.code ?? "").replace(/:.*/, "").slice(0, 30);
    const fileName = createFileName([sheet.name ?? "", title, "hand-in"], "json");
    downloadFile(fileName, reply.file);
    setOutcome({ key, fileName });
  };
  const { fileName, error } = outcome?.key === key ? outcome : {};
  return (
    <div class="stack hand-in screen-only">
      <Button variant="primary" onClick={saveHandIn}>
        Save the hand-in
      </Button>
      <ErrorMessage text={error} />
      <div class="row">
        <DialogButton buttonLabel="As a line or QR code" title="Your hand-in">
          <HandInLine sheet={sheet} />
        </DialogButton>
        <Button variant="quiet" onClick={printPage}>
          Print the hand-in
        </Button>
      </div>
      <p class="note" role="status">
        {fileName
          ? `Saved as ${fileName}. Now send that file to your teacher.`
          : "It holds your answers, your attempts, and the hints and solutions that you opened."}
      </p>
    </div>
  );
}
