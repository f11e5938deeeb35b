// Step 1: the data in use, and the importer.
import type { VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import { RadioGroup } from "../../components/fields.tsx";
import { Importer } from "../../components/import/Importer.tsx";
import type { ImportedData, ImportTarget } from "../../components/import/source.ts";
import {
  CategoryCounts,
  Notes,
  SampleSizes,
  SuccessSelector,
} from "../../components/import/summaries.tsx";
import { UndoButton } from "../../components/Observations.tsx";
import type { Dataset, NumericDataset } from "../../generated/schemas.ts";
import { appState, createFieldSetter, updateStateUndoably } from "../../state/store.ts";

export interface DataProps {
  dataset: Dataset | null | undefined;
  numbers: NumericDataset | null;
}

const TARGET: ImportTarget = { id: "analyse", groups: "optional", needsSuccess: true };

export const getGroupNames = ({ dataset, numbers }: DataProps): string[] =>
  (dataset?.groups ?? numbers?.samples ?? []).map(({ name }) => name);

/** The student's prior and other settings stay, except those that index the previous data. */
function applyImport({ kind, dataset, numbers }: ImportedData, source: string): void {
  const { model } = appState.peek().analyse;
  const normalFamily = model.family === "poisson" ? "normal" : model.family;
  const family = {
    categories: model.family,
    counts: "poisson" as const,
    measurements: normalFamily,
  };
  updateStateUndoably("analyse", {
    analyse: {
      dataset,
      numbers,
      source: source.slice(0, 300),
      success: dataset?.success ?? null,
      compared: [0, 1],
      model: { ...model, family: family[kind] },
    },
  });
}

function GroupSelectors({ names }: { names: string[] }): VNode {
  const [first, second] = appState.value.analyse.compared;
  const setCompared = createFieldSetter("analyse", "compared");
  const options = Object.fromEntries(names.entries());
  // Choosing the other side's group swaps the two.
  return (
    <>
      <RadioGroup
        label="First group"
        value={String(first)}
        options={options}
        onChange={(index) => setCompared([+index, +index === second ? first : second])}
      />
      {names.length > 2 && (
        <RadioGroup
          label="Second group"
          value={String(second)}
          options={options}
          onChange={(index) => setCompared([+index === first ? second : first, +index])}
        />
      )}
    </>
  );
}

export function DataStep(props: DataProps): VNode {
  const { dataset, numbers } = props;
  const { source, success, dataset: stored } = appState.value.analyse;
  const names = getGroupNames(props);
  return (
    <Feature name="dataset">
      <h2>1. Identify the data</h2>
      {(dataset || numbers) && source && (
        <p class="note">
          <bdi>{source}</bdi>
        </p>
      )}
      {dataset && <CategoryCounts dataset={dataset} />}
      {numbers && <SampleSizes numbers={numbers} />}
      <Notes notes={(dataset ?? numbers)?.notes ?? []} />
      {dataset && (
        <SuccessSelector
          dataset={dataset}
          value={success ?? dataset.success}
          onChange={createFieldSetter("analyse", "success")}
        />
      )}
      {names.length > 1 && <GroupSelectors names={names} />}
      <Feature name="import">
        <Importer target={TARGET} placeholder="yes no yes, or 7.1 8.9 8.4" onUse={applyImport} />
      </Feature>
      {(stored || numbers) && (
        <div class="row toolbar">
          <UndoButton scope="analyse" />
        </div>
      )}
    </Feature>
  );
}
