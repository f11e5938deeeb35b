// A text box for a number in a range.
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";

export interface NumberInputProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
  min: number;
  max: number;
  step: number;
  /** The range that may be typed, if it is wider than `min` to `max`. */
  limits?: [number, number];
  percent?: boolean;
  /** Call `onChange` only on Enter or blur, for a change that discards data. */
  deferred?: boolean;
}

const NUMBER_PATTERN = /^\s*-?(0?[.,]\d+|0[.,]?|[1-9]\d*(\.\d*|,(\d{0,2}|\d{4,}))?)\s*%?\s*$/;

const removeRoundingError = (value: number) => Number(value.toPrecision(12));

export function NumberInput(props: NumberInputProps): VNode {
  const { label, value, onChange, min, max, step, limits, percent, deferred } = props;
  const [draft, setDraft] = useState<string>();
  const valueBeforeEdit = useRef(value);
  const hintId = useId();
  const [lower, upper] = limits ?? [min, max];
  const scale = percent ? 100 : 1;
  const isInteger = step >= 1;

  const parseNumber = (text: string) => {
    // A comma is a decimal separator, except between the thousands of an integer.
    const ungrouped = isInteger ? text.replace(/,(?=\d{3}\b)/g, "") : text;
    const parsed = removeRoundingError(Number.parseFloat(ungrouped.replace(",", ".")) / scale);
    const isValid = NUMBER_PATTERN.test(ungrouped) && (!isInteger || Number.isInteger(parsed));
    return isValid && parsed >= lower && parsed <= upper ? parsed : undefined;
  };
  // "100" is typed as "1", "10", "100": an invalid text must also revert its valid prefixes.
  const applyText = (text: string) => {
    const next = parseNumber(text) ?? valueBeforeEdit.current;
    if (next !== value) onChange(next);
  };
  const finishEdit = () => {
    if (deferred && draft !== undefined) applyText(draft);
    setDraft(undefined);
  };

  const isInvalid = draft !== undefined && parseNumber(draft) === undefined;
  const text = draft ?? String(removeRoundingError(value * scale));
  const range = [lower, upper].map((limit) => removeRoundingError(limit * scale));
  return (
    <span class="number-input">
      <input
        type="text"
        inputMode={lower < 0 ? "text" : "decimal"}
        aria-label={label}
        aria-invalid={isInvalid}
        aria-describedby={isInvalid ? hintId : undefined}
        style={{ "--length": Math.min(text.length, 15) }}
        value={text}
        onBeforeInput={({ currentTarget: { selectionStart, selectionEnd } }) => {
          const replacesText = selectionStart === 0 && selectionEnd === text.length;
          if (replacesText) valueBeforeEdit.current = value;
        }}
        onInput={({ currentTarget }) => {
          if (draft === undefined) valueBeforeEdit.current = value;
          setDraft(currentTarget.value);
          if (!deferred) applyText(currentTarget.value);
        }}
        onKeyDown={({ key }) => key === "Enter" && !isInvalid && finishEdit()}
        onBlur={finishEdit}
      />
      {percent && "%"}
      {isInvalid && (
        <small id={hintId} role="alert">
          {isInteger
            ? `Type a whole number from ${range[0]} to ${range[1]}`
            : `Type a number from ${range[0]} to ${range[1]}`}
        </small>
      )}
    </span>
  );
}
