// What a data set holds, in brief.
import type { VNode } from "preact";
import type { Dataset, NumericDataset } from "../../generated/schemas.ts";
import { RadioGroup } from "../fields.tsx";

const formatNumber = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 10 });

function CountList({ labels, counts }: { labels: string[]; counts: number[] }): VNode {
  return (
    <ul class="category-counts">
      {counts.map((count, i) => (
        <li key={labels[i]}>
          <bdi>{labels[i]}</bdi> ×{" "}
          <b data-stat="count" data-value={count}>
            {formatNumber(count)}
          </b>
        </li>
      ))}
    </ul>
  );
}

export function CategoryCounts({ dataset }: { dataset: Dataset }): VNode {
  const groups = dataset.groups.length ? dataset.groups : [{ name: "", counts: dataset.counts }];
  return (
    <>
      {groups.map(({ name, counts }) => (
        <div key={name} class="row">
          {name && <bdi>{name}:</bdi>}
          <CountList labels={dataset.categories} counts={counts} />
        </div>
      ))}
    </>
  );
}

export function SampleSizes({ numbers }: { numbers: NumericDataset }): VNode {
  return (
    <ul class="category-counts">
      {numbers.samples.map(({ name, size, minimum, maximum }) => (
        <li key={name}>
          {name && <bdi>{name}: </bdi>}
          <b data-stat="size" data-value={size}>
            {formatNumber(size)}
          </b>{" "}
          {size === 1
            ? `value, ${formatNumber(minimum)}`
            : `values, from ${formatNumber(minimum)} to ${formatNumber(maximum)}`}
        </li>
      ))}
    </ul>
  );
}

export function Notes({ notes }: { notes: readonly string[] }): VNode | null {
  return notes.length ? <p class="note">{notes.join(" ")}</p> : null;
}

export function SuccessSelector(props: {
  dataset: Dataset;
  value: number | null;
  onChange: (index: number) => void;
}): VNode {
  return (
    <RadioGroup
      label="Learn the share of"
      value={String(props.value)}
      options={Object.fromEntries(props.dataset.categories.entries())}
      onChange={(index) => props.onChange(Number(index))}
    />
  );
}
