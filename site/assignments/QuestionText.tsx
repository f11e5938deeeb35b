// The read-only parts of a question, shared by the sheet, the editor, the worksheet and grading.
import type { VNode } from "preact";
import { Markdown } from "../components/markdown/Markdown.tsx";
import type { QuestionView } from "../generated/schemas.ts";
import { formatCount } from "../state/describe.ts";
import "./questions.css";

export const getOptionLetter = (index: number): string => String.fromCharCode(65 + index);

export const formatHeading = (number: number, title: string): string =>
  title.trim() ? `${number}. ${title}` : `Problem ${number}`;

interface HeadingProps {
  question: QuestionView;
  number: number;
  tag?: "h2" | "h3";
}

export function QuestionHeading({ question, number, tag: Tag = "h2" }: HeadingProps): VNode {
  return (
    <div class="question-heading">
      <Tag>{formatHeading(number, question.title)}</Tag>
      {question.points !== 1 && <small>{formatCount(question.points, "point")}</small>}
    </div>
  );
}

export function QuestionText({ question }: { question: QuestionView }): VNode {
  const { text, statement, tolerance } = question;
  return (
    <>
      <Markdown source={text} />
      {(statement || tolerance) && (
        <p>
          {statement} <small>{tolerance}</small>
        </p>
      )}
    </>
  );
}

/** The option whose letter is `markedLetter` is highlighted. */
export function OptionList({
  options,
  markedLetter,
}: {
  options: string[];
  markedLetter?: string;
}): VNode | null {
  return options.length ? (
    <ul class="option-list">
      {options.map((option, index) => (
        <li
          key={index}
          class={getOptionLetter(index) === markedLetter ? "option marked" : "option"}
        >
          <b>{getOptionLetter(index)}</b>
          <Markdown source={option} />
        </li>
      ))}
    </ul>
  ) : null;
}

export function SolutionText({ question }: { question: QuestionView }): VNode {
  return (
    <>
      <Markdown source={question.solution} />
      {question.working && <p>{question.working}</p>}
    </>
  );
}
