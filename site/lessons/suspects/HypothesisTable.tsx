// An editable table of priors and likelihoods, for any problem with a few hypotheses.
import { Fragment, type VNode } from "preact";
import { Button, TextInput } from "../../components/fields.tsx";
import { NumberInput } from "../../components/NumberInput.tsx";
import { UndoButton } from "../../components/Observations.tsx";
import { ScrollArea } from "../../components/panels.tsx";
import { LIMITS, type StatePatch } from "../../state/schema.ts";
import { appState, updateStateUndoably } from "../../state/store.ts";
import { findStory } from "./stories.ts";

type TableFields = NonNullable<StatePatch["suspects"]>;

export function HypothesisTable(): VNode {
  const { names, weights, rows } = appState.value.suspects;
  // Consecutive keystrokes in one cell form one undo step.
  const renderCell = (label: string, value: string, createPatch: (text: string) => TableFields) => (
    <td key={label} style={{ "--length": value.length }}>
      <TextInput
        hideLabel
        label={label}
        maxLength={LIMITS.label}
        value={value}
        onChange={(text) =>
          updateStateUndoably("hypotheses", { suspects: createPatch(text) }, label)
        }
      />
    </td>
  );
  const createRowPatch = (index: number, row: (typeof rows)[number]) => ({
    rows: rows.with(index, row),
  });
  const createColumnHandler = (edit: (cells: string[], added: string) => string[]) => () =>
    updateStateUndoably("hypotheses", {
      suspects: {
        names: edit(names, `Option ${names.length + 1}`),
        weights: edit(weights, weights.at(-1) ?? "1"),
        rows: rows.map((row) => ({ ...row, likelihoods: edit(row.likelihoods, "0.5") })),
      },
    });
  const createRowsHandler = (next: typeof rows) => () =>
    updateStateUndoably("hypotheses", { suspects: { rows: next } });
  return (
    <>
      <p class="note">
        {findStory(appState.value.suspects) ??
          "Give each hypothesis a prior weight. Then, for each thing that can be seen, give its chance under each hypothesis, and how many times you saw it."}
      </p>
      <ScrollArea title="Priors and likelihoods">
        <table class="editable">
          <tbody>
            <tr>
              <th scope="row">Hypothesis</th>
              {names.map((name, i) =>
                renderCell(`Hypothesis ${i + 1}`, name, (text) => ({ names: names.with(i, text) })),
              )}
            </tr>
            <tr>
              <th scope="row">Prior</th>
              {weights.map((weight, i) =>
                renderCell(`Prior ${i + 1}`, weight, (text) => ({
                  weights: weights.with(i, text),
                })),
              )}
            </tr>
            {rows.map((row, rowIndex) => (
              <Fragment key={rowIndex}>
                <tr>
                  {renderCell(`Observation ${rowIndex + 1}`, row.label, (label) =>
                    createRowPatch(rowIndex, { ...row, label }),
                  )}
                  {row.likelihoods.map((likelihood, i) =>
                    renderCell(
                      `Likelihood of observation ${rowIndex + 1} under hypothesis ${i + 1}`,
                      likelihood,
                      (text) =>
                        createRowPatch(rowIndex, {
                          ...row,
                          likelihoods: row.likelihoods.with(i, text),
                        }),
                    ),
                  )}
                </tr>
                <tr class="observation-count">
                  <th scope="row">Times seen</th>
                  <td colSpan={names.length} style={{ "--length": String(row.count).length }}>
                    <NumberInput
                      label={`Times that observation ${rowIndex + 1} was seen`}
                      min={0}
                      max={1e9}
                      step={1}
                      value={row.count}
                      onChange={(count) =>
                        updateStateUndoably(
                          "hypotheses",
                          { suspects: createRowPatch(rowIndex, { ...row, count }) },
                          `count ${rowIndex}`,
                        )
                      }
                    />
                  </td>
                </tr>
              </Fragment>
            ))}
          </tbody>
        </table>
      </ScrollArea>
      <div class="row tight">
        <span>Hypotheses</span>
        <Button
          label="Remove a hypothesis"
          disabled={names.length <= 2}
          onClick={createColumnHandler((cells) => cells.slice(0, -1))}
        >
          −
        </Button>
        <Button
          label="Add a hypothesis"
          disabled={names.length >= LIMITS.hypotheses}
          onClick={createColumnHandler((cells, added) => [...cells, added])}
        >
          +
        </Button>
      </div>
      <div class="row tight">
        <span>Observations</span>
        <Button
          label="Remove an observation"
          disabled={!rows.length}
          onClick={createRowsHandler(rows.slice(0, -1))}
        >
          −
        </Button>
        <Button
          label="Add an observation"
          disabled={rows.length >= LIMITS.rows}
          onClick={createRowsHandler([
            ...rows,
            { label: "What I saw", likelihoods: names.map(() => "0.5"), ...rows.at(-1), count: 1 },
          ])}
        >
          +
        </Button>
      </div>
      <div class="row toolbar">
        <UndoButton scope="hypotheses" />
      </div>
    </>
  );
}
