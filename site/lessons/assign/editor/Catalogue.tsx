// Choose among the built-in problems, lesson by lesson.
import type { VNode } from "preact";
import { Pending } from "../../../assignments/Pending.tsx";
import { useOperation } from "../../../assignments/useOperation.ts";
import { Button } from "../../../components/fields.tsx";
import { closeDialog } from "../../../components/panels.tsx";
import type { Assignment } from "../../../generated/schemas.ts";
import { MAX_PROBLEM_COUNT } from "../../../generated/schemas.ts";

type Problems = Assignment["problems"];

export function Catalogue({
  problems,
  onChange,
}: {
  problems: Problems;
  onChange: (problems: Problems) => void;
}): VNode {
  const { response, error } = useOperation("assignments.list_catalogue", {});
  if (!response) return <Pending error={error} />;
  const chosenIds = new Set(problems.map(({ id }) => id));
  const toggleProblem = (id: string) =>
    onChange(
      chosenIds.has(id)
        ? problems.filter((problem) => problem.id !== id)
        : [...problems, { kind: "built_in", id, points: 1 }],
    );
  return (
    <>
      {response.topics.map((topic) => (
        <fieldset key={topic.name} class="option-list catalogue">
          <legend>{topic.name}</legend>
          {topic.problems.map(({ id, title, statement, standard_number: number }) => (
            <label key={id} class={chosenIds.has(id) ? "option marked" : "option"}>
              <input
                type="checkbox"
                checked={chosenIds.has(id)}
                disabled={!chosenIds.has(id) && problems.length >= MAX_PROBLEM_COUNT}
                onChange={() => toggleProblem(id)}
              />
              <span>
                <b>{number ? `${number}. ${title}` : title}</b> <small>{statement}</small>
              </span>
            </label>
          ))}
        </fieldset>
      ))}
      <div class="row spread catalogue-footer">
        <span>Chosen: {problems.filter(({ kind }) => kind === "built_in").length}</span>
        <Button variant="primary" onClick={closeDialog}>
          Done
        </Button>
      </div>
    </>
  );
}
