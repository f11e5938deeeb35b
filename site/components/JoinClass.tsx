// A student's side of the class mystery: enter its code, run trials, and copy one result line.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { getSimulatorName, parseClassCode } from "../simulators/classCodes.ts";
import { navigateTo } from "../state/route.ts";
import {
  createSeed,
  FLAT_PRIOR,
  LIMITS,
  type SimulatorName,
  type StatePatch,
} from "../state/schema.ts";
import { appState, createFieldSetter, updateStateUndoably } from "../state/store.ts";
import { isFeatureVisible } from "./Feature.tsx";
import { Button, CopyField, ErrorMessage, TextInput } from "./fields.tsx";
import { createDataPatch } from "./Observations.tsx";
import { DialogButton, Disclosure } from "./panels.tsx";
import { QrCode } from "./QrCode.tsx";

/** Each student gets a new seed, and therefore different trials of the same mystery. */
export const createJoinPatch = (code: string): StatePatch => ({
  [getSimulatorName(code)]: {
    ...createDataPatch(""),
    code,
    prior: FLAT_PRIOR,
    revealed: false,
    seed: createSeed(),
    ...(getSimulatorName(code) === "globe" && { success_label: "", failure_label: "" }),
  },
});

export function JoinClass({ simulator }: { simulator: SimulatorName }): VNode | null {
  const {
    student,
    [simulator]: { code, data },
  } = appState.value;
  const [typedCode, setTypedCode] = useState("");
  const [isInvalid, setInvalid] = useState(false);
  const joinClass = () => {
    const parsedCode = parseClassCode(typedCode);
    setInvalid(!parsedCode);
    if (!parsedCode) return;
    if (appState.value[getSimulatorName(parsedCode)].code !== parsedCode)
      updateStateUndoably(getSimulatorName(parsedCode), createJoinPatch(parsedCode));
    navigateTo(getSimulatorName(parsedCode));
  };
  if (!isFeatureVisible("class")) return null;
  const success = simulator === "globe" ? "W" : "6";
  let successes = 0;
  for (let index = data.indexOf(success); index >= 0; index = data.indexOf(success, index + 1))
    successes++;
  const line = `${student.name.trim()} ${successes}/${data.length}${code && ` #${code}`}`;
  return (
    <Disclosure key={code} title="In a class" currentValue={code} open={!!code}>
      <TextInput
        label="Your name"
        maxLength={LIMITS.label}
        value={student.name}
        onChange={createFieldSetter("student", "name")}
      />
      {student.name.trim() && data ? (
        <>
          <CopyField label="Your line, to hand in" value={line} />
          <DialogButton buttonLabel="Show it as a QR code" variant="" title="Your result">
            <QrCode text={line} label="QR code of your result" />
            <p class="note">
              Turn your screen’s brightness up, and hold it to your teacher’s camera. The code says:{" "}
              {line}
            </p>
          </DialogButton>
        </>
      ) : (
        <p class="note">With a name and some data, you get one line to hand in.</p>
      )}
      {code ? (
        <Button
          onClick={() =>
            updateStateUndoably(simulator, { [simulator]: { ...createDataPatch(""), code: "" } })
          }
        >
          Leave the mystery
        </Button>
      ) : (
        <form
          class="row tight"
          onSubmit={(event) => {
            event.preventDefault();
            joinClass();
          }}
        >
          <TextInput label="Class code" maxLength={12} value={typedCode} onChange={setTypedCode} />
          <Button onClick={joinClass}>Join</Button>
        </form>
      )}
      <ErrorMessage
        text={
          isInvalid ? "That is not a class code. Check its five characters against the board." : ""
        }
      />
    </Disclosure>
  );
}
