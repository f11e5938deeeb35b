// Questions with answer boxes, marks, hints and solutions.
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, TextInput } from "../components/fields.tsx";
import { Markdown } from "../components/markdown/Markdown.tsx";
import type { Answer, QuestionView } from "../generated/schemas.ts";
import { MAX_LABEL_LENGTH, MAX_TEXT_LENGTH } from "../generated/schemas.ts";
import { type Answers, describeActivity, editAnswer, getAnswer } from "./answers.ts";
import { getOptionLetter, QuestionHeading, QuestionText, SolutionText } from "./QuestionText.tsx";

interface AnswerProps {
  question: QuestionView;
  number: number;
  answer: Answer;
  onChange: (answer: Answer) => void;
}

function ChoiceAnswer({ question, number, answer, onChange }: AnswerProps): VNode {
  const groupName = useId();
  return (
    <fieldset class="option-list">
      <legend class="visually-hidden">Answer {number}</legend>
      {question.options.map((option, index) => {
        const letter = getOptionLetter(index);
        return (
          <label key={index} class={answer.text === letter ? "option marked" : "option"}>
            <input
              type="radio"
              name={groupName}
              checked={answer.text === letter}
              onChange={() => onChange(editAnswer(answer, letter, true))}
            />
            <b>{letter}</b>
            <Markdown source={option} />
          </label>
        );
      })}
    </fieldset>
  );
}

interface RevealProps {
  title: string;
  onOpen: () => void;
  children: ComponentChildren;
}

/** The content exists only while it is open, so the browser's Find cannot reveal it unrecorded. */
function Reveal({ title, onOpen, children }: RevealProps): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details
      class="disclosure screen-only"
      onToggle={({ currentTarget: { open } }) => {
        setIsOpen(open);
        if (open) onOpen();
      }}
    >
      <summary>{title}</summary>
      <div class="stack">{isOpen && children}</div>
    </details>
  );
}

type LessonOpener = (question: QuestionView) => void;

function QuestionCard(props: AnswerProps & { onOpenLesson?: LessonOpener }): VNode {
  const { question, number, answer, onChange, onOpenLesson } = props;
  // An attempt lasts from the first keystroke until Enter or blur. It is not wrong until it ends.
  const [isEditing, setIsEditing] = useState(false);
  const isWritten = question.kind === "written";
  const editText = (text: string) => {
    const startsAttempt = !isEditing && !!text.trim() && !(isWritten && answer.attempts);
    if (text.trim()) setIsEditing(true);
    onChange(editAnswer(answer, text, startsAttempt));
  };
  const isMarkCurrent = question.answer.text === answer.text;
  const isMarkShown = isMarkCurrent && (!isEditing || question.status === "right");
  return (
    <li
      class={`card stack question ${isMarkShown ? question.status : ""}`}
      data-status={isMarkCurrent ? question.status : undefined}
    >
      <QuestionHeading question={question} number={number} />
      <QuestionText question={question} />
      {question.kind === "choice" ? (
        <ChoiceAnswer {...props} />
      ) : (
        <form
          class={isWritten ? "screen-only" : "screen-only number-answer"}
          onFocusOut={() => setIsEditing(false)}
          onSubmit={(event) => {
            event.preventDefault();
            setIsEditing(false);
          }}
        >
          <TextInput
            label={`Answer ${number}`}
            maxLength={isWritten ? MAX_TEXT_LENGTH : MAX_LABEL_LENGTH}
            rows={isWritten ? 5 : undefined}
            value={answer.text}
            onChange={editText}
          />
        </form>
      )}
      <p class="print-only typed-answer">
        <b>Answer:</b> {answer.text.trim() || "none"}
      </p>
      <p class="feedback" aria-live="polite">
        {isMarkShown && question.feedback}
      </p>
      <p class="print-only note">{describeActivity(answer)}</p>
      <div class="reveals">
        {question.hint && (
          <Reveal title="Hint" onOpen={() => onChange({ ...answer, hint_opened: true })}>
            <Markdown source={question.hint} />
          </Reveal>
        )}
        {(question.working || question.solution) && (
          <Reveal
            title="Worked solution"
            onOpen={() => onChange({ ...answer, solution_opened: true })}
          >
            <SolutionText question={question} />
            {question.lesson && onOpenLesson && (
              <Button onClick={() => onOpenLesson(question)}>Open it in its lesson</Button>
            )}
          </Reveal>
        )}
      </div>
    </li>
  );
}

interface QuestionListProps {
  questions: QuestionView[];
  answers: Answers;
  onChange: (id: string, answer: Answer) => void;
  onOpenLesson?: LessonOpener;
}

export function QuestionList({
  questions,
  answers,
  onChange,
  onOpenLesson,
}: QuestionListProps): VNode {
  return (
    <ol class="question-list">
      {questions.map((question, index) => (
        <QuestionCard
          // A changed statement is another problem, whose hint and solution start closed.
          key={question.id + question.statement}
          question={question}
          number={index + 1}
          answer={getAnswer(answers, question.id)}
          onChange={(answer) => onChange(question.id, answer)}
          onOpenLesson={onOpenLesson}
        />
      ))}
    </ol>
  );
}
