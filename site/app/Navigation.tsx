// Previous lesson, a menu of every page, and next lesson.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../components/Icon.tsx";
import { currentLesson, LESSONS, PAGES } from "../lessons/registry.ts";

const TOOL_PAGES = PAGES.filter((page) => !LESSONS.includes(page));

const getLinkAttributes = (path: string) => ({
  href: `#/${path}`,
  "aria-current": path === currentLesson.value.path ? ("page" as const) : undefined,
});

function ToolLinks(): VNode {
  return (
    <div class="tool-links">
      {TOOL_PAGES.map(({ path, name }) => (
        <a key={path} {...getLinkAttributes(path)}>
          {name}
        </a>
      ))}
    </div>
  );
}

function AdjacentLink({ direction }: { direction: "previous" | "next" }): VNode {
  const index = LESSONS.indexOf(currentLesson.value);
  const lesson = index < 0 ? undefined : LESSONS[index + (direction === "next" ? 1 : -1)];
  if (!lesson) {
    return (
      <span class="adjacent-link">
        <Icon name={direction} />
      </span>
    );
  }
  const label =
    direction === "next" ? `Next lesson: ${lesson.name}` : `Previous lesson: ${lesson.name}`;
  return (
    <a class="adjacent-link" href={`#/${lesson.path}`} aria-label={label} title={label}>
      <Icon name={direction} />
    </a>
  );
}

function PageMenu(): VNode {
  const [isOpen, setOpen] = useState(false);
  const containerRef = useRef<HTMLDivElement>(null);
  const buttonRef = useRef<HTMLButtonElement>(null);
  const index = LESSONS.indexOf(currentLesson.value);
  useEffect(() => setOpen(false), [currentLesson.value]);
  useEffect(() => {
    if (!isOpen) return;
    const closeMenu = (event: Event) => {
      const target = event.target as Element;
      const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
      const isLinkClick = event.type === "click" && target.closest("a");
      if (isEscape) buttonRef.current?.focus();
      if (isEscape || isLinkClick || !containerRef.current?.contains(target)) setOpen(false);
    };
    const controller = new AbortController();
    for (const type of ["pointerdown", "click", "focusin", "keydown"])
      addEventListener(type, closeMenu, controller);
    return () => controller.abort();
  }, [isOpen]);
  return (
    <div ref={containerRef} class="page-menu">
      <button ref={buttonRef} type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span class="visually-hidden">All pages. Current: </span>
        {index >= 0 && <b class="lesson-number">{index + 1}</b>}
        <span>{currentLesson.value.name}</span>
        <Icon name="expand" />
      </button>
      {isOpen && (
        <div class="page-menu-panel">
          <ol>
            {LESSONS.map(({ path, name, question }, lessonIndex) => (
              <li key={path}>
                <a {...getLinkAttributes(path)}>
                  <b class="lesson-number">{lessonIndex + 1}</b>
                  <span>
                    {name} {question !== name && <small>{question}</small>}
                  </span>
                </a>
              </li>
            ))}
          </ol>
          <ToolLinks />
        </div>
      )}
    </div>
  );
}

export function Navigation(): VNode {
  return (
    <nav aria-label="Lessons">
      <div class="pager">
        <AdjacentLink direction="previous" />
        <PageMenu />
        <AdjacentLink direction="next" />
      </div>
      <ToolLinks />
    </nav>
  );
}
