// Ask for a prediction, and later say how it turned out.
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../components/fields.tsx";
import { RichText } from "../components/text/RichText.tsx";
import { findAnswer } from "./position.ts";
import type { PredictPage } from "./types.ts";

interface QuestionProps {
  page: PredictPage;
  onSubmit: (response: number) => void;
}

type NumberRange = NonNullable<PredictPage["number"]>;

function NumberQuestion({
  range: { min, max, unit },
  onSubmit,
}: Pick<QuestionProps, "onSubmit"> & { range: NumberRange }): VNode {
  const id = useId();
  const [text, setText] = useState("");
  const [isRefused, setRefused] = useState(false);
  const submitResponse = () => {
    // A comma before exactly three digits separates thousands. Any other is a decimal mark.
    const digits = text
      .replace(unit, "")
      .trim()
      .replace(/^([1-9]\d{0,2}),(\d{3})$/, "$1$2");
    const value = /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(digits) ? +digits.replace(",", ".") : Number.NaN;
    if (value >= min && value <= max) onSubmit(value);
    else setRefused(true);
  };
  return (
    <form
      class="guide-number"
      onSubmit={(event) => {
        event.preventDefault();
        submitResponse();
      }}
    >
      <label for={id}>Your guess</label>
      <input
        id={id}
        type="text"
        inputMode="decimal"
        autocomplete="off"
        aria-invalid={isRefused}
        value={text}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          setRefused(false);
        }}
      />
      <span>{unit}</span>
      <Button variant="primary" onClick={submitResponse}>
        Lock it in
      </Button>
      {isRefused && (
        <p class="error-message" role="alert">
          Type a number from {min} to {max}.
        </p>
      )}
    </form>
  );
}

export function Question({ page, onSubmit }: QuestionProps): VNode {
  if (page.number) return <NumberQuestion range={page.number} onSubmit={onSubmit} />;
  return (
    <div class="guide-choices">
      {page.answers.map(({ label }, index) => (
        <Button key={index} variant="guide-choice" onClick={() => onSubmit(index)}>
          <RichText nodes={label} isInteractive={false} />
        </Button>
      ))}
    </div>
  );
}

interface ResponseProps {
  page: PredictPage;
  response: number;
}

export function ResponseReminder({ page, response }: ResponseProps): VNode {
  return (
    <p class="guide-reminder">
      <span>Your prediction</span>{" "}
      {page.number ? (
        `${response}${page.number.unit === "%" ? "" : " "}${page.number.unit}`
      ) : (
        <RichText nodes={findAnswer(page, response)?.label ?? []} isInteractive={false} />
      )}
    </p>
  );
}

export function Feedback({ page, response }: ResponseProps): VNode | null {
  const answer = findAnswer(page, response);
  if (!answer) return null;
  return (
    <div class="guide-feedback" data-correct={answer.isCorrect}>
      <b>{answer.isCorrect ? "Right." : "Not quite."}</b> <RichText nodes={answer.feedback} />
    </div>
  );
}
