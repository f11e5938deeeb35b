// The editor's labelled fields.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { TextInput } from "../../../components/fields.tsx";
import { Markdown } from "../../../components/markdown/Markdown.tsx";
import { NumberInput } from "../../../components/NumberInput.tsx";
import { MAX_LABEL_LENGTH, MAX_TEXT_LENGTH } from "../../../generated/schemas.ts";

export interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** Returns a function that gives the `value` and `onChange` props for one key of `record`. */
export const createBinder =
  <T,>(record: T, onChange: (record: T) => void) =>
  <Key extends keyof T>(key: Key) => ({
    value: record[key],
    onChange: (value: T[Key]) => onChange({ ...record, [key]: value }),
  });

export interface NumberRange {
  min: number;
  max: number;
  step: number;
  percent?: boolean;
}

export function NumberField({
  range,
  ...field
}: FieldProps<number> & { range: NumberRange }): VNode {
  return (
    <div class="text-field number-field">
      <span aria-hidden>{field.label}</span>
      <NumberInput {...field} {...range} />
    </div>
  );
}

export const LabelField = (props: FieldProps<string> & { placeholder?: string }): VNode => (
  <TextInput {...props} maxLength={MAX_LABEL_LENGTH} />
);

export function MarkdownField({
  hasPreview,
  ...field
}: FieldProps<string> & { placeholder?: string; hasPreview?: boolean }): VNode {
  const lineCount = field.value
    .split("\n")
    .reduce((total, line) => total + 1 + line.length / 90, 0);
  const hasMarkup = /[$*_`[#|]|^\s*(-|\d+\.) /m.test(field.value);
  return (
    <>
      <TextInput
        {...field}
        maxLength={MAX_TEXT_LENGTH}
        rows={Math.min(12, Math.max(2, Math.ceil(lineCount)))}
      />
      {hasPreview && hasMarkup && (
        <div class="student-preview">
          <Markdown source={field.value} />
        </div>
      )}
    </>
  );
}

export function SelectField<T extends string>({
  label,
  value,
  onChange,
  options,
}: FieldProps<T> & { options: [T, string][] }): VNode {
  const id = useId();
  return (
    <div class="text-field select-field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as T)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
