// The table as it was parsed, with a role for each column and a checkbox for each row.
import type { VNode } from "preact";
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TableSpec } from "../../generated/schemas.ts";
import { ScrollArea } from "../panels.tsx";
import { getRole, getRoleOptions, type Role, setRole } from "./roles.ts";
import type { ImportTarget, Preview } from "./source.ts";

export interface SpecEditorProps {
  target: ImportTarget;
  table: Preview["table"];
  stated: TableSpec;
  onChange: (spec: TableSpec) => void;
}

type Row = Preview["table"]["rows"][number];

const STATUS_LABELS = { header: "header", title: "title", filtered: "filtered" };

export function PreviewTable({ target, table, stated, onChange }: SpecEditorProps): VNode {
  const { spec: shown, columns, rows } = table;
  const roles = columns.map((_, i) => getRole(shown, i + 1));
  const tableRef = useRef<HTMLTableElement>(null);
  useEffect(() => {
    const header = tableRef.current?.querySelector<HTMLElement>("th[data-role=outcome]");
    const area = tableRef.current?.parentElement;
    if (!header || !area || header.contains(document.activeElement)) return;
    area.scrollLeft = header.offsetLeft + 2 * header.offsetWidth - area.clientWidth;
  }, [shown.columns[0]]);
  const roleOptions = getRoleOptions(target, shown);
  // The stated rows, so that a checkbox responds before Python has replied.
  const excluded = stated.excluded_rows ?? shown.excluded_rows ?? [];
  const isCounted = ({ number, status }: Row) =>
    (status === "data" || status === "excluded") && !excluded.includes(number);
  const toggleRow = (row: Row) => {
    const { number } = row;
    const others = excluded.filter((other) => other !== number);
    const { has_header, header_row } = shown;
    if (isCounted(row)) onChange({ ...stated, excluded_rows: [...others, number] });
    else if (excluded.includes(number)) onChange({ ...stated, excluded_rows: others });
    else onChange({ ...stated, has_header, header_row, first_row: number });
  };
  const renderRowHeader = (row: Row) => {
    const { number, status } = row;
    const isFixed = status === "filtered" || number <= (shown.header_row ?? 0);
    if (isFixed && status !== "data" && status !== "excluded") {
      return (
        <span>
          {number} <small>{STATUS_LABELS[status]}</small>
        </span>
      );
    }
    return (
      <label>
        <input
          type="checkbox"
          aria-label={`Count row ${number}`}
          checked={isCounted(row)}
          onChange={() => toggleRow(row)}
        />
        {number}
      </label>
    );
  };
  return (
    <ScrollArea title="The table">
      <table ref={tableRef} class="import-table">
        <thead>
          <tr>
            <th scope="col">Row</th>
            {columns.map(({ name }, i) => (
              <th key={`${i} ${name}`} scope="col" data-role={roles[i]}>
                <bdi title={name}>{name}</bdi>
                <select
                  aria-label={`Role of ${name}`}
                  value={roles[i]}
                  onChange={({ currentTarget: { value } }) =>
                    onChange(setRole(target, stated, shown, i + 1, value as Role))
                  }
                >
                  {roleOptions.map(([role, label]) => (
                    <option key={role} value={role}>
                      {label}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={row.number}>
              {row.number > (rows[index - 1]?.number ?? Number.POSITIVE_INFINITY) + 3 && (
                <tr class="gap">
                  <td colSpan={columns.length + 1}>⋮</td>
                </tr>
              )}
              <tr data-status={row.status}>
                <th scope="row">{renderRowHeader(row)}</th>
                {row.cells.map((cell, i) => (
                  <td key={i} data-role={roles[i]}>
                    <bdi>{cell}</bdi>
                  </td>
                ))}
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}
