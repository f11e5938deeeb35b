// The view's statistics, texts and tables, as Python formatted them.
import type { VNode } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { Table } from "../runtime/protocol.ts";
import { saveExport } from "../runtime/tasks.ts";
import { areAnswersHidden } from "../state/preferences.ts";
import { AnswerToggle } from "./AnswerToggle.tsx";
import { displayedView } from "./displayedView.ts";
import { isFeatureVisible, UnfilteredContext, useFeature } from "./Feature.tsx";
import { Button } from "./fields.tsx";
import { ScrollArea } from "./panels.tsx";
import { useTableLayout } from "./tableLayout.ts";
import { GlossaryTerm } from "./text/RichText.tsx";
import { STAT_TERM_IDS } from "./text/statTerms.ts";

interface ResultsProps {
  /** The statistics to show. The default is all of them. */
  names?: string[];
  hideSentence?: boolean;
}

export function Results({ names, hideSentence }: ResultsProps): VNode | null {
  const isUnfiltered = useContext(UnfilteredContext);
  const isVisible = (name: string) => isUnfiltered || isFeatureVisible(name);
  const view = displayedView.value;
  const stats = view?.stats.filter(
    ({ name }) =>
      (names?.includes(name) ?? true) && (isVisible("stats") || isVisible(`stat:${name}`)),
  );
  const hasSentence = !hideSentence && isVisible("sentence");
  if (!stats?.length && !hasSentence) return null;
  return (
    <div class="results">
      {!areAnswersHidden.value && !!stats?.length && (
        <dl class="stats">
          {stats.map(({ name, label, text, value }) => (
            <div key={name}>
              <dt>
                {STAT_TERM_IDS[name] ? (
                  <GlossaryTerm id={STAT_TERM_IDS[name]} text={label} />
                ) : (
                  label
                )}
              </dt>
              <dd data-stat={name} data-value={value === null ? undefined : String(value)}>
                {text}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {!areAnswersHidden.value && view && hasSentence && <p class="sentence">{view.sentence}</p>}
      <AnswerToggle />
    </div>
  );
}

interface ViewTextProps {
  name: string;
  variant?: string;
  /** For a text that does not reveal a hidden answer. */
  alwaysVisible?: boolean;
}

/** The view's text called `name`, if there is one. A guide shows it as `text:NAME`. */
export function ViewText({ name, variant = "note", alwaysVisible }: ViewTextProps): VNode | null {
  const text = displayedView.value?.texts[name];
  const isVisible = useFeature(`text:${name}`) && (alwaysVisible || !areAnswersHidden.value);
  return text && isVisible ? <p class={`${variant} computed`}>{text}</p> : null;
}

export function DataTable({ table, source }: { table: Table; source: object }): VNode {
  const { title, columns, length } = table;
  const rows = columns[0]?.texts ?? [];
  const tableRef = useRef<HTMLTableElement>(null);
  useTableLayout(tableRef, table);
  return (
    <div class="data-table computed">
      <ScrollArea title={title}>
        <table ref={tableRef}>
          <caption class="visually-hidden">{title}</caption>
          <thead>
            <tr>
              {columns.map(({ head }, i) => (
                <th key={i} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((first, row) => (
              <tr key={row}>
                <th scope="row" data-header={columns[0]?.head}>
                  <bdi>{first}</bdi>
                </th>
                {columns.slice(1).map(({ head, stat, texts, values }, i) => (
                  <td
                    key={i}
                    data-header={head}
                    data-stat={stat || undefined}
                    data-value={values[row]}
                  >
                    {texts[row]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollArea>
      <div class="row toolbar">
        {length > rows.length && (
          <small>
            These are the first {rows.length} rows. The CSV has all {length}.
          </small>
        )}
        {isFeatureVisible("figure-tools") && (
          <Button
            variant="quiet"
            label={`Save as CSV: ${title}`}
            onClick={() => saveExport("table", "csv", source)}
          >
            Save as CSV
          </Button>
        )}
      </div>
    </div>
  );
}

export function ViewTable({ name = "main" }: { name?: string }): VNode | null {
  const table = displayedView.value?.tables[name];
  const isVisible = useFeature(name === "main" ? "table" : `table:${name}`);
  return isVisible && table?.length && !areAnswersHidden.value ? (
    <DataTable table={table} source={{ table: name }} />
  ) : null;
}
