// Typed or imported counts, and the priors.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Feature } from "../../components/Feature.tsx";
import { Checkbox, Slider, TextInput } from "../../components/fields.tsx";
import { FileImport } from "../../components/import/Importer.tsx";
import type { ImportedData, ImportTarget } from "../../components/import/source.ts";
import { NumberInput } from "../../components/NumberInput.tsx";
import { OptionGroup } from "../../components/panels.tsx";
import type { GroupCounts, GroupPrior } from "../../generated/schemas.ts";
import { isDeepEqual } from "../../state/json.ts";
import { showNotification } from "../../state/notifications.ts";
import { type AppState, LIMITS } from "../../state/schema.ts";
import { appState, updateStateUndoably } from "../../state/store.ts";

type State = AppState["compare"];

const MAX_TRIAL_COUNT = 1e9;
const ORDINALS = ["First", "Second"];
const IMPORT_TARGET: ImportTarget = {
  id: "compare",
  kind: "categories",
  groups: "required",
  needsSuccess: true,
};

export const updateFields = (fields: Partial<State>, mergeKey?: string): void =>
  updateStateUndoably("compare", { compare: fields }, mergeKey);

function updateGroup(index: number, fields: Partial<GroupCounts>, mergeKey?: string): void {
  const { groups } = appState.peek().compare;
  const updated = groups.map((group, i) => (i === index ? { ...group, ...fields } : group));
  updateFields({ groups: updated as State["groups"] }, mergeKey);
}

export function GroupFields(): VNode {
  const { groups, quantity } = appState.value.compare;
  return (
    <Feature name="groups">
      <div class="group-fields">
        {["Group", "Successes", "Out of"].map((head) => (
          <small key={head} aria-hidden="true">
            {head}
          </small>
        ))}
        {groups.map((group, index) => (
          <>
            <TextInput
              label={`${ORDINALS[index]} group’s name`}
              hideLabel
              maxLength={LIMITS.label}
              value={group.name}
              onChange={(name) => updateGroup(index, { name }, `name${index}`)}
            />
            {(["successes", "trials"] as const).map((key) => (
              <NumberInput
                key={key}
                label={`${ORDINALS[index]} group, ${key === "trials" ? "out of" : key}`}
                min={0}
                max={MAX_TRIAL_COUNT}
                step={1}
                value={group[key]}
                onChange={(count) => updateGroup(index, { [key]: count }, `${key}${index}`)}
              />
            ))}
          </>
        ))}
      </div>
      <Feature name="quantity">
        <TextInput
          label="What you are comparing"
          maxLength={LIMITS.label}
          value={quantity}
          onChange={(text) => updateFields({ quantity: text }, "quantity")}
        />
      </Feature>
    </Feature>
  );
}

/** Imports a table that a column splits into groups. With more than two, the student picks two. */
export function GroupImport(): VNode {
  const [imported, setImported] = useState<GroupCounts[]>([]);
  const { groups } = appState.value.compare;
  const applyImport = ({ dataset }: ImportedData) => {
    const success = dataset?.success ?? 0;
    const candidates = (dataset?.groups ?? []).map(({ name, counts }) => ({
      name: name.slice(0, LIMITS.label),
      successes: counts[success] ?? 0,
      trials: counts.reduce((sum, count) => sum + count, 0),
    }));
    const [first, second] = candidates;
    if (!first || !second) return showNotification("That table does not have two groups.");
    if (candidates.some(({ trials }) => trials > MAX_TRIAL_COUNT))
      return showNotification("A group can have at most a billion observations.");
    setImported(candidates);
    const quantity = `Share of “${dataset?.categories[success]}”`.slice(0, LIMITS.label);
    updateFields({ groups: [first, second], quantity, zoom: true });
  };
  const indices = groups.map((group) => imported.findIndex((each) => isDeepEqual(each, group)));
  return (
    <Feature name="import">
      <FileImport target={IMPORT_TARGET} label="Import a table" onUse={applyImport} />
      {imported.length > 2 && !indices.includes(-1) && (
        <fieldset class="row">
          <legend>Your table has {imported.length} groups. Choose two.</legend>
          {indices.map((selected, index) => (
            <select
              key={index}
              aria-label={`${ORDINALS[index]} group`}
              value={selected}
              onChange={({ currentTarget }) =>
                updateGroup(index, imported[currentTarget.selectedIndex] ?? {})
              }
            >
              {imported.map(({ name }, i) => (
                <option key={i} value={i} disabled={i === indices[1 - index]}>
                  {name}
                </option>
              ))}
            </select>
          ))}
        </fieldset>
      )}
    </Feature>
  );
}

const describePrior = ({ a, b }: GroupPrior) => (a === 1 && b === 1 ? "Flat" : `Beta(${a}, ${b})`);

export function GroupPriorFields(): VNode {
  const { prior, second_prior } = appState.value.compare;
  const renderSliders = (field: "prior" | "second_prior", shapes: GroupPrior, label: string) =>
    (["a", "b"] as const).map((key) => (
      <Slider
        key={key}
        feature={key}
        label={`${label} ${key}`}
        min={0.5}
        max={50}
        step={0.5}
        limits={[0.5, 1e6]}
        value={shapes[key]}
        onChange={(value) => updateFields({ [field]: { ...shapes, [key]: value } }, field + key)}
      />
    ));
  return (
    <OptionGroup
      title="Priors"
      currentValue={(second_prior ? [prior, second_prior] : [prior]).map(describePrior).join(", ")}
    >
      {renderSliders("prior", prior, second_prior ? "First group’s prior" : "Prior")}
      <Checkbox
        feature="prior"
        label="A different prior for each group"
        value={second_prior !== null}
        onChange={(isChecked) => updateFields({ second_prior: isChecked ? prior : null })}
      />
      {second_prior && renderSliders("second_prior", second_prior, "Second group’s prior")}
      <Feature name="prior">
        <p class="note">
          Think of a and b as successes and failures that you had already seen. With 1 and 1, the
          prior is flat.
        </p>
      </Feature>
    </OptionGroup>
  );
}
