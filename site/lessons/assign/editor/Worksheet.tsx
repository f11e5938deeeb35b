// The assignment on paper: one worksheet, or one for each student, and then the key.
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { saveAnswerKey } from "../../../assignments/answerKey.ts";
import { Pending } from "../../../assignments/Pending.tsx";
import {
  OptionList,
  QuestionHeading,
  QuestionText,
  SolutionText,
} from "../../../assignments/QuestionText.tsx";
import { getTitle } from "../../../assignments/records.ts";
import { useOperation } from "../../../assignments/useOperation.ts";
import { Button, Checkbox, TextInput } from "../../../components/fields.tsx";
import { Markdown } from "../../../components/markdown/Markdown.tsx";
import type { Assignment, Sheet } from "../../../generated/schemas.ts";
import { MAX_NAMES_LENGTH } from "../../../generated/schemas.ts";
import { printPage } from "../../../offline/sandbox.ts";
import { LESSONS } from "../../registry.ts";

function StudentPage({ assignment, sheet }: { assignment: Assignment; sheet: Sheet }): VNode {
  const guideNames = LESSONS.filter(({ path }) => assignment.guides.includes(path)).map(
    ({ name }) => name,
  );
  return (
    <article class="card worksheet-page">
      <div class="worksheet-heading">
        <h2>{getTitle(assignment)}</h2>
        <p class="answer-line">Name: {sheet.name}</p>
      </div>
      <Markdown source={assignment.instructions} />
      {guideNames.length > 0 && <p>Guides to complete: {guideNames.join(", ")}.</p>}
      <ol>
        {sheet.questions.map((question, index) => (
          <li key={question.id} class="stack">
            <QuestionHeading question={question} number={index + 1} tag="h3" />
            <QuestionText question={question} />
            <OptionList options={question.options} />
            {question.kind === "number" && <p class="answer-line">Answer:</p>}
            {question.kind === "written" && <div class="writing-space" />}
          </li>
        ))}
      </ol>
      <small>Version: v{sheet.revision}</small>
    </article>
  );
}

/** With one sheet the key has solutions. With several it has each student's answers. */
function KeyPage({ assignment, sheets }: { assignment: Assignment; sheets: Sheet[] }): VNode {
  const [first] = sheets;
  return (
    <article class="card worksheet-page">
      <div class="worksheet-heading">
        <h2>Key: {getTitle(assignment)}</h2>
      </div>
      {sheets.length === 1 ? (
        <ol>
          {first?.questions.map((question, index) => (
            <li key={question.id} class="stack">
              <QuestionHeading question={question} number={index + 1} tag="h3" />
              <p>
                <b>{question.key}</b>{" "}
                <small>
                  {question.kind === "written" ? "Scored by hand." : question.tolerance}
                </small>
              </p>
              <SolutionText
                question={question.kind === "choice" ? { ...question, working: "" } : question}
              />
            </li>
          ))}
        </ol>
      ) : (
        <dl class="student-keys">
          {sheets.map(({ name, questions }) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>
                {questions.map(
                  ({ id, key }, index) =>
                    key && (
                      <span key={id}>
                        <small>({index + 1})</small> {key}
                      </span>
                    ),
                )}
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
    </article>
  );
}

export function Worksheet({ assignment }: { assignment: Assignment }): VNode {
  const [names, setNames] = useState("");
  const [hasKey, setHasKey] = useState(true);
  const { response, error, isPending } = useOperation("assignments.get_worksheets", {
    assignment,
    names,
  });
  return (
    <div class="editor worksheets" aria-busy={isPending}>
      <div class="stack">
        {response?.sheets.map((sheet) => (
          <StudentPage key={sheet.name} assignment={assignment} sheet={sheet} />
        )) ?? <Pending error={error} />}
        {response && hasKey && <KeyPage assignment={assignment} sheets={response.sheets} />}
      </div>
      <section class="editor-sidebar leading card stack screen-only" aria-label="Printing">
        <Button variant="primary" disabled={!response || isPending} onClick={printPage}>
          Print
        </Button>
        <Checkbox label="Add the key, on its own page" value={hasKey} onChange={setHasKey} />
        {assignment.vary_numbers && (
          <>
            <TextInput
              label="Students’ names, one on each line"
              rows={6}
              maxLength={MAX_NAMES_LENGTH}
              value={names}
              onChange={setNames}
            />
            <p class="note">
              Each name gets a worksheet with the numbers that it gets on screen. With no names,
              there is one with your numbers.
            </p>
            <Button onClick={() => saveAnswerKey({ assignment, names })}>
              Save the answer key
            </Button>
          </>
        )}
      </section>
    </div>
  );
}
