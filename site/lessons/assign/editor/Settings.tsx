// The settings of a whole assignment.
import type { VNode } from "preact";
import { Checkbox } from "../../../components/fields.tsx";
import { Disclosure } from "../../../components/panels.tsx";
import type { Assignment } from "../../../generated/schemas.ts";
import { listNotebookChoices } from "../../../notebook/choices.ts";
import { LESSONS } from "../../registry.ts";
import { createBinder, SelectField } from "./fields.tsx";

interface SettingsProps {
  assignment: Assignment;
  onChange: (changes: Partial<Assignment>) => void;
}

function NotebookField({ assignment: { notebook }, onChange }: SettingsProps): VNode {
  const choices = new Map(listNotebookChoices().map(({ query, title }) => [query, title]));
  if (notebook && !choices.has(notebook)) choices.set(notebook, "The notebook that is included");
  return (
    <>
      <SelectField
        label="Notebook"
        options={[["", "None"], ...choices]}
        value={notebook}
        onChange={(query) => onChange({ notebook: query })}
      />
      <p class="note">
        Notebooks that you write on the <a href="#/python">Python page</a> are listed too. The
        assignment holds a copy.
      </p>
    </>
  );
}

export function Settings(props: SettingsProps): VNode {
  const { assignment, onChange } = props;
  const bind = createBinder(assignment, onChange);
  const { guides } = assignment;
  const setGuide = (path: string, isAssigned: boolean) =>
    onChange({ guides: isAssigned ? [...guides, path] : guides.filter((guide) => guide !== path) });
  return (
    <div>
      <Disclosure title="Each student gets" open>
        <div class="checkbox-list">
          <Checkbox label="Numbers of their own" {...bind("vary_numbers")} />
          <Checkbox label="Hints" {...bind("show_hints")} />
          <Checkbox label="Instant marking" {...bind("show_marks")} />
          <Checkbox label="Worked solutions" {...bind("show_solutions")} />
        </div>
      </Disclosure>
      <Disclosure title="Guides to complete" currentValue={String(guides.length || "None")}>
        <div class="checkbox-list">
          {LESSONS.map(({ path, name }) => (
            <Checkbox
              key={path}
              label={name}
              value={guides.includes(path)}
              onChange={(isAssigned) => setGuide(path, isAssigned)}
            />
          ))}
        </div>
      </Disclosure>
      <Disclosure title="Starter notebook" currentValue={assignment.notebook ? "Included" : "None"}>
        <NotebookField {...props} />
      </Disclosure>
    </div>
  );
}
