// A glossary term, which shows its definition when pressed.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GlossaryEntry, TextNode } from "./types.ts";

const MARGIN_PX = 8;

interface Props {
  id: string;
  text: string;
  renderText: (nodes: TextNode[]) => ComponentChildren;
}

function positionBeside(popup: HTMLElement, anchor: HTMLElement): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = popup;
  const maxLeft = document.documentElement.clientWidth - offsetWidth - MARGIN_PX;
  const fitsBelow = bottom + offsetHeight + 2 * MARGIN_PX < innerHeight;
  popup.style.left = `${Math.max(MARGIN_PX, Math.min(left, maxLeft))}px`;
  popup.style.top = `${fitsBelow ? bottom + MARGIN_PX : top - offsetHeight - MARGIN_PX}px`;
}

export function Term({ id, text, renderText }: Props): VNode {
  const buttonRef = useRef<HTMLButtonElement>(null);
  const popupRef = useRef<HTMLSpanElement>(null);
  const [content, setContent] = useState<GlossaryEntry | "failed">();
  const closePopup = () => setContent(undefined);
  const openPopup = () =>
    import("guides:glossary").then(
      (glossary) => setContent(glossary.default.find((entry) => entry.id === id)),
      () => setContent("failed"),
    );

  useLayoutEffect(() => {
    if (popupRef.current && buttonRef.current) positionBeside(popupRef.current, buttonRef.current);
  }, [content]);
  useEffect(() => {
    if (!content) return;
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    addEventListener("scroll", closePopup, options);
    addEventListener("keydown", ({ key }) => key === "Escape" && closePopup(), options);
    // Safari does not focus a pressed button, so blur alone would leave the popup open.
    addEventListener("pointerdown", (e) => e.target === buttonRef.current || closePopup(), options);
    return () => listeners.abort();
  }, [content]);

  return (
    <>
      <button
        ref={buttonRef}
        type="button"
        class="term"
        aria-expanded={!!content}
        onClick={content ? closePopup : openPopup}
        onBlur={closePopup}
      >
        {text}
      </button>
      <span role="status">
        {content && (
          <span ref={popupRef} class="term-definition">
            {content === "failed" ? (
              "The glossary did not download. Check the connection, and try again."
            ) : (
              <>
                <b>{content.title}</b>
                {renderText(content.definition)}
              </>
            )}
          </span>
        )}
      </span>
    </>
  );
}
