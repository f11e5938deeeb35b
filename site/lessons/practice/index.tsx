// `#/practice`: the standard problems, or a teacher's assignment.
import type { VNode } from "preact";
import { Pending } from "../../assignments/Pending.tsx";
import { Preamble } from "../../assignments/Preamble.tsx";
import { QuestionList } from "../../assignments/QuestionList.tsx";
import { getTitle } from "../../assignments/records.ts";
import { useOperation } from "../../assignments/useOperation.ts";
import { Button, TextInput } from "../../components/fields.tsx";
import { type Assignment, MAX_LABEL_LENGTH, type Sheet } from "../../generated/schemas.ts";
import { appState, createFieldSetter } from "../../state/store.ts";
import type { LessonModule } from "../shared/lesson.tsx";
import { HandIn } from "./HandIn.tsx";
import { useCurrentAssignment } from "./receiving.ts";
import { Sidebar } from "./Sidebar.tsx";
import { getSheetStore } from "./sheets.ts";
import { openSolution } from "./solution.ts";
import "./style.css";

function Progress({ sheet }: { sheet: Sheet }): VNode {
  const { score, maximum_score: maximum, answered_count: answeredCount, questions } = sheet;
  return (
    <dl class="stats">
      <div>
        <dt>Answered</dt>
        <dd>
          {answeredCount} of {questions.length}
        </dd>
      </div>
      {score !== null && maximum > 0 && (
        <div>
          <dt>
            {questions.some(({ kind }) => kind === "written")
              ? "Score, without written answers"
              : "Score"}
          </dt>
          <dd data-stat="score" data-value={score}>
            {score} of {maximum}
          </dd>
        </div>
      )}
    </dl>
  );
}

function StudentSheet({ assignment }: { assignment: Assignment | undefined }): VNode {
  const { student, practice } = appState.value;
  const { answers, setAnswer } = getSheetStore(assignment);
  const request = { assignment, code: practice.code, name: student.name, answers };
  const { response: sheet, error, isPending } = useOperation("assignments.get_sheet", request);
  const isVaried = assignment ? assignment.vary_numbers : !!practice.code.trim();
  const version = assignment
    ? sheet && `v${sheet.revision}`
    : practice.code.trim() && `code ${practice.code}`;
  return (
    <div class="practice" aria-busy={isPending}>
      <div class="options">
        <section class="card stack" aria-label="Your sheet">
          {assignment && <h2>{getTitle(assignment)}</h2>}
          <div class="stack screen-only">
            <TextInput
              label="Your name"
              maxLength={MAX_LABEL_LENGTH}
              value={student.name}
              onChange={createFieldSetter("student", "name")}
            />
            {!assignment && (
              <TextInput
                label="Assignment code, if you have one"
                maxLength={MAX_LABEL_LENGTH}
                value={practice.code}
                onChange={createFieldSetter("practice", "code")}
              />
            )}
            {isVaried && !student.name.trim() && (
              <p class="callout">Type your name first: it gives you numbers of your own.</p>
            )}
          </div>
          <p class="print-only">
            Hand-in of <b>{student.name.trim() || "(no name)"}</b>. Version: {version || "standard"}
            .
          </p>
          {sheet && <Progress sheet={sheet} />}
          <HandIn sheet={request} />
        </section>
        <Sidebar assignment={assignment} />
      </div>
      <div class="stack practice-questions">
        {assignment && <Preamble assignment={assignment} />}
        {sheet ? (
          <QuestionList
            questions={sheet.questions}
            answers={answers}
            onChange={setAnswer}
            onOpenLesson={openSolution}
          />
        ) : (
          <Pending error={error} />
        )}
        {sheet && (
          <Button
            variant="back-to-top"
            onClick={() => document.querySelector<HTMLElement>(".hand-in button")?.focus()}
          >
            Finished? Go up to hand it in
          </Button>
        )}
      </div>
    </div>
  );
}

function Page(): VNode {
  const assignment = useCurrentAssignment();
  return <StudentSheet key={assignment?.id} assignment={assignment} />;
}

export const lesson: LessonModule = { Page };
