// The parts of a TableSpec that do not belong to one row or one column.
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { TableSpec } from "../../generated/schemas.ts";
import { Checkbox, RadioGroup } from "../fields.tsx";
import { NumberInput } from "../NumberInput.tsx";
import type { SpecEditorProps } from "./PreviewTable.tsx";
import { createSource } from "./source.ts";

const MAX_HEADER_ROW = 12;

function Select(props: {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange: (value: string) => void;
}): VNode {
  const { label, value, options, onChange } = props;
  const id = useId();
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function hasKindChoice({ target, table: { spec, columns } }: SpecEditorProps): boolean {
  const isCounted = spec.layout === "wide" || spec.trials_column !== null || spec.split_runs;
  const isNumeric = columns[Number(spec.columns[0] ?? 0) - 1]?.is_numeric;
  return !!isNumeric && !isCounted && (target.kind ?? "categories") === "categories";
}

export function KindFields(props: SpecEditorProps & { isUndecided: boolean }): VNode {
  const { target, table, stated, onChange, isUndecided } = props;
  const { columns, count_column, layout } = table.spec;
  const index = Number(columns[0]) - 1;
  const levels = table.columns[index]?.levels ?? [];
  const isDie = levels.length > 0 && levels.every((level) => /^([1-6]|NA)?$/.test(level));
  const options = {
    categories: "Categories",
    ...(isDie && !target.kind && { die: "Die rolls" }),
    ...(!target.kind && { counts: "Counts of events", measurements: "Measurements" }),
    threshold: "Above or below a threshold",
  };
  const getValue = () => {
    if (stated.above !== null) return "threshold";
    if (stated.kind === null) return isUndecided ? "" : "categories";
    return stated.kind === "labels" ? "categories" : stated.kind;
  };
  const selectKind = (kind: string) => {
    const roles = { ...stated, columns, count_column, layout, above: null };
    const exposure_column = kind === "counts" ? stated.exposure_column : null;
    const cell = table.rows.find(({ status }) => status === "data")?.cells[index] ?? levels[0];
    const above = Number.parseFloat(cell?.replace(",", ".") ?? "") || 0;
    if (kind === "threshold")
      return onChange({ ...roles, exposure_column, kind: target.kind ?? null, above });
    const next = (kind === "categories" ? "labels" : kind) as TableSpec["kind"];
    onChange({ ...roles, exposure_column, kind: next });
  };
  return (
    <>
      <RadioGroup<string>
        label="The numbers are"
        value={getValue()}
        options={options}
        onChange={selectKind}
      />
      {stated.above !== null && (
        <div class="row spread">
          <span class="note">A success is above</span>
          <NumberInput
            label="A success is above"
            value={stated.above}
            min={-1e15}
            max={1e15}
            step={0.01}
            onChange={(above) => onChange({ ...stated, above })}
          />
        </div>
      )}
    </>
  );
}

export function RowFields({ target, table, stated, onChange }: SpecEditorProps): VNode {
  const { spec: shown, columns, rows, sheets } = table;
  const [addedColumn, setAddedColumn] = useState("");
  const filteredColumns = new Set([...stated.where.map(([column]) => column), +addedColumn]);
  const filterOptions = columns.flatMap(({ name, levels }, i): [string, string][] =>
    levels.length > 1 ? [[String(i + 1), name]] : [],
  );
  const setFilter = (column: number, value: string, isKept: boolean) => {
    const where = stated.where.filter((filter) => filter[0] !== column || filter[1] !== value);
    // State the roles too: inference would stop considering a column once it is filtered.
    const { columns, count_column, trials_column, layout } = shown;
    const roles = { columns, count_column, trials_column, layout };
    // An answer about blanks covers only the columns that were in use when it was given.
    const fill_down = stated.where.some(([other]) => other === column) ? stated.fill_down : null;
    if (isKept) where.push([column, value]);
    onChange({ ...stated, ...roles, fill_down, where });
  };
  const setHeaderRow = (row: number) =>
    onChange({ ...stated, has_header: row > 0, header_row: row || null, first_row: row + 1 });
  return (
    <div class="stack">
      <div class="import-fields">
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            value={shown.sheet ?? ""}
            options={sheets.map((sheet) => [sheet, sheet])}
            onChange={(sheet) => onChange({ ...createSource(target, "").spec, sheet })}
          />
        )}
        <Select
          label="Column names"
          value={String(shown.header_row ?? 0)}
          options={[
            ["0", "None"],
            ...rows
              .filter(({ number }, i) => i < MAX_HEADER_ROW || number === shown.header_row)
              .map(({ number }): [string, string] => [String(number), `In row ${number}`]),
          ]}
          onChange={(row) => setHeaderRow(Number(row))}
        />
        {filterOptions.length > 0 && (
          <Select
            label="Filter rows by"
            value={addedColumn}
            options={[["", "No column"], ...filterOptions]}
            onChange={setAddedColumn}
          />
        )}
      </div>
      {columns.map(
        ({ name, levels }, i) =>
          filteredColumns.has(i + 1) && (
            <fieldset key={`${i} ${name}`} class="import-filter">
              <legend>
                Keep only rows where <bdi>{name}</bdi> is
              </legend>
              {levels.map((level) => (
                <Checkbox
                  key={level}
                  label={level || "(blank)"}
                  value={stated.where.some(
                    ([column, value]) => column === i + 1 && value === level,
                  )}
                  onChange={(isKept) => setFilter(i + 1, level, isKept)}
                />
              ))}
            </fieldset>
          ),
      )}
      {stated.fill_down && (
        <Checkbox
          label="Blank labels repeat the one above"
          value={stated.fill_down.length > 0}
          onChange={() => onChange({ ...stated, fill_down: null })}
        />
      )}
      {stated.last_row_only && (
        <Checkbox
          label="These are running totals: use the last row only"
          value
          onChange={() => onChange({ ...stated, last_row_only: false })}
        />
      )}
    </div>
  );
}
