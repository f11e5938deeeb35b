// What precedes an assignment's problems: its instructions, guides and starter notebook.
import type { VNode } from "preact";
import { Markdown } from "../components/markdown/Markdown.tsx";
import { LESSON_METADATA } from "../generated/lessons.ts";
import type { Assignment } from "../generated/schemas.ts";
import { isGuideFinished } from "../state/guideProgress.ts";

export function Preamble({ assignment }: { assignment: Assignment }): VNode | null {
  const { instructions, guides, notebook } = assignment;
  const lessons = LESSON_METADATA.filter(({ path }) => guides.includes(path));
  if (!instructions.trim() && !lessons.length && !notebook) return null;
  return (
    <section class="card stack preamble" aria-label="Instructions">
      <Markdown source={instructions} />
      {lessons.length > 0 && (
        <ul class="guide-list" aria-label="Guides to complete">
          {lessons.map(({ path, name }) => (
            <li key={path} class={isGuideFinished(path) ? "finished" : ""}>
              <a href={`#/${path}?guide`}>Guide: {name}</a>
              <small>{isGuideFinished(path) ? "Finished" : "To do"}</small>
            </li>
          ))}
        </ul>
      )}
      {notebook && (
        <p class="screen-only">
          <a href={`#/python?${notebook}`}>Open the starter notebook</a>
        </p>
      )}
    </section>
  );
}
