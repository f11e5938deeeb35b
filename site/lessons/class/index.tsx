import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { Button, ErrorMessage, Slider, TextInput } from "../../components/fields.tsx";
import { FilePicker, useFileDrop } from "../../components/files.tsx";
import { UndoButton } from "../../components/Observations.tsx";
import { PriorFields } from "../../components/PriorFields.tsx";
import { Card, DialogButton, ScrollArea } from "../../components/panels.tsx";
import { Results, ViewTable, ViewText } from "../../components/results.tsx";
import { SharedLink } from "../../components/SharedLink.tsx";
import { Scanner } from "../../components/scanner/Scanner.tsx";
import { runFileOperation } from "../../runtime/tasks.ts";
import { currentView, getViewDetails } from "../../runtime/view.ts";
import { createClassCode, getSimulatorName } from "../../simulators/classCodes.ts";
import { createLessonUrl } from "../../state/links.ts";
import { isAnswerRequested } from "../../state/preferences.ts";
import { LIMITS, type SimulatorName } from "../../state/schema.ts";
import { appState, createFieldSetter, updateStateUndoably } from "../../state/store.ts";
import sharedFormulas from "../shared/formulas.json";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { getInputs, getMysteryCode } from "./inputs.ts";
import { checkScannedResult } from "./scanning.ts";
import "./style.css";

const PRESETS = {
  "A made-up class of six": {
    class: {
      code: "",
      text: "Ana WLWWL\nBen 6/9\nChloé 8/10\nDev WWLWWWLWWW\nEli 5/10\nFumi 15/20",
    },
  },
};

function Mystery(): VNode {
  const { revealed, truth } = appState.value.class;
  const code = getMysteryCode(appState.value.class);
  const usual = currentView.value?.stats.find(({ name }) => name === "truth")?.value;
  const toggleTruth = () => {
    createFieldSetter("class", "revealed")(!revealed);
    isAnswerRequested.value = !revealed;
  };
  const createStartHandler = (simulator: SimulatorName) => () =>
    updateStateUndoably("class", {
      class: { code: createClassCode(simulator), revealed: false, text: "" },
    });
  const link = createLessonUrl(getSimulatorName(code), `class=${code}`);
  return (
    <div class="card stack mystery">
      {code ? (
        <div class="row tight">
          <span>
            Mystery {getSimulatorName(code)} <b class="code">{code}</b>
          </span>
          <DialogButton
            buttonLabel="Show the room"
            variant=""
            title={`Join the mystery ${getSimulatorName(code)}`}
          >
            <p class="code huge">{code}</p>
            <SharedLink
              label="Scan this, open the link, or type the code under “In a class”"
              link={link}
            />
          </DialogButton>
        </div>
      ) : (
        revealed && (
          <>
            <Slider
              label="The true share"
              min={0}
              max={1}
              step={0.01}
              value={truth ?? Number(usual ?? 0)}
              onChange={createFieldSetter("class", "truth")}
            />
            <p class="note">
              Without a class code the truth is unknown. This starts at the Earth’s or a fair die’s:
              set it to yours.
            </p>
          </>
        )
      )}
      <div class="row">
        <Button variant="chip" onClick={createStartHandler("globe")}>
          New mystery globe
        </Button>
        <Button variant="chip" onClick={createStartHandler("die")}>
          New mystery die
        </Button>
        <Button variant="chip" onClick={toggleTruth}>
          {revealed ? "Hide" : "Reveal"} the truth
        </Button>
      </div>
    </div>
  );
}

function addScannedResult(scanned: string) {
  const room = appState.peek().class;
  const result = checkScannedResult(scanned, room.text, getMysteryCode(room));
  if (result.status === "added") {
    updateStateUndoably("class", {
      class: { text: `${room.text.trimEnd()}\n${scanned}`.trimStart() },
    });
  }
  return result;
}

/** Each line that is typed is one undo step, as is each paste or deletion of several characters. */
function setResultsText(text: string): void {
  const isKeystroke = Math.abs(text.length - appState.peek().class.text.length) === 1;
  const mergeKey = isKeystroke ? `line:${text.split("\n").length}` : undefined;
  updateStateUndoably("class", { class: { text } }, mergeKey);
}

function Page(): VNode {
  const { text, zoom } = appState.value.class;
  const [errorMessage, setErrorMessage] = useState("");
  const importFile = async (file: File) => {
    const reply = await runFileOperation("reading.read_class_file", {}, file);
    setErrorMessage(reply?.error ?? "");
    if (!reply || reply.error !== undefined) return;
    const joined = `${appState.peek().class.text.trimEnd()}\n${reply.text}`.trimStart();
    if (joined.length > LIMITS.results)
      setErrorMessage("That file has too much text to be a class’s results.");
    else updateStateUndoably("class", { class: { text: joined } });
  };
  useFileDrop(importFile);
  const problems = getViewDetails("class") ?? [];
  return (
    <Layout
      controls={
        <>
          <Scanner buttonLabel="Scan students’ phones" onScan={addScannedResult} />
          <TextInput
            label="Results"
            rows={7}
            maxLength={LIMITS.results}
            placeholder={"One student on each line:\nAna WLWWL\nBen 6/9"}
            value={text}
            onChange={setResultsText}
          />
          <ErrorMessage text={errorMessage} />
          {problems.length > 0 && (
            <ScrollArea title="Lines to check">
              <ul class="error-message">
                {problems.map((problem) => (
                  <li key={problem}>{problem}</li>
                ))}
              </ul>
            </ScrollArea>
          )}
          <div class="row spread">
            <FilePicker label="Add a form’s export" onFile={importFile} />
            <span>
              <UndoButton scope="class" />
            </span>
          </div>
        </>
      }
      output={
        <Figure zoom={[zoom, createFieldSetter("class", "zoom")]}>
          <Results />
          <ViewText name="caught" />
        </Figure>
      }
      options={
        <>
          <Mystery />
          <PriorFields slice="class" />
          <Presets scope="class" presets={PRESETS} />
        </>
      }
    >
      {text && (
        <Card name="students" title="Each student">
          <ViewTable />
        </Card>
      )}
      <Card name="notice" title="What to notice">
        <p>
          Each thin curve is one student’s posterior. They disagree, and none is wrong: each is
          right for its own data.
        </p>
        <p>The bold curve uses everyone’s data, with the prior counted once:</p>
        <Formula mathml={sharedFormulas.update} answerSlots={[]} />
      </Card>
    </Layout>
  );
}

export const lesson: LessonModule = { getInputs, Page };
