// The current page of a guide: its text, its question or its feedback, and the way on.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../components/fields.tsx";
import { RichText } from "../components/text/RichText.tsx";
import { isOpeningScreen, switchToExplore } from "./activation.ts";
import type { GuideSession } from "./GuideSession.ts";
import { FigurePointer } from "./Pointers.tsx";
import { Feedback, Question, ResponseReminder } from "./Prediction.tsx";
import type { PredictPage } from "./types.ts";

const PAGE_LABELS = { predict: "Predict", act: "Try it", explain: "What happened" };

export function GuideHeader({ session }: { session: GuideSession }): VNode {
  const { stepIndex } = session.position.value;
  const { stepCount } = session.guide;
  return (
    <div class="guide-header">
      <div class="guide-progress" role="img" aria-label={`Step ${stepIndex + 1} of ${stepCount}`}>
        {Array.from({ length: stepCount }, (_, index) => (
          <i key={index} data-state={Math.sign(index - stepIndex)} />
        ))}
      </div>
      {(stepIndex > 0 || session.position.value.pageIndex > 0) && (
        <Button variant="quiet" onClick={() => session.goBack()}>
          Back
        </Button>
      )}
      <Button variant="quiet" onClick={switchToExplore}>
        Explore
      </Button>
    </div>
  );
}

/** Moves the focus to the new text, unless the student is still using one of the lesson's controls. */
function useGuideFocus(session: GuideSession) {
  const ref = useRef<HTMLDivElement>(null);
  const { stepIndex, pageIndex } = session.position.value;
  const position = `${stepIndex}:${pageIndex}`;
  const previousPosition = useRef(position);
  useEffect(() => {
    if (previousPosition.current === position) return;
    previousPosition.current = position;
    if (!document.activeElement?.closest(".controls-panel input, .trial-controls"))
      ref.current?.focus({ preventScroll: true });
    if (pageIndex === 0) scrollTo(0, 0);
  }, [position]);
  return ref;
}

export function GuidePanel({ session }: { session: GuideSession }): VNode | null {
  const { step, stepIndex, page, pageIndex } = session.position.value;
  const textRef = useGuideFocus(session);
  if (!step || !page) return null;
  const { response } = session;
  const earlierPages = step.pages.slice(0, pageIndex);
  const question = earlierPages.findLast((each): each is PredictPage => each.kind === "predict");
  // Variants with a `when` are alternatives, so none of them has shown the feedback yet.
  const hasShownFeedback = earlierPages.some(
    (each) => each.kind === "explain" && !Object.keys(each.when).length,
  );
  const prediction = question && response !== undefined && { page: question, response };
  return (
    <section
      class="card guide"
      aria-label="Guide"
      data-guide-steps={session.guide.stepCount}
      data-guide-step={stepIndex}
      data-guide-page={pageIndex}
    >
      <GuideHeader session={session} />
      <div ref={textRef} class="guide-text" tabIndex={-1} aria-live="polite">
        <div key={`${stepIndex}:${pageIndex}`}>
          {!isOpeningScreen.value && (
            <h2>
              {step.title} <small>{PAGE_LABELS[page.kind]}</small>
            </h2>
          )}
          {page.kind === "explain" && prediction && !hasShownFeedback && (
            <Feedback {...prediction} />
          )}
          <RichText nodes={page.text} />
        </div>
      </div>
      {page.kind === "predict" && (
        <Question key={stepIndex} page={page} onSubmit={(value) => session.submitResponse(value)} />
      )}
      {page.kind === "act" && prediction && !hasShownFeedback && (
        <ResponseReminder {...prediction} />
      )}
      {page.kind === "explain" && (
        <Button variant="primary guide-continue" onClick={() => session.advancePage()}>
          Continue
        </Button>
      )}
      {page.pointers.map((pointer) => (
        <FigurePointer key={pointer.label} {...pointer} />
      ))}
    </section>
  );
}
