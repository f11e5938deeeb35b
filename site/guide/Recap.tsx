// The last step of a guide: what was learnt, problems to try, and the next lesson.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/fields.tsx";
import { LoadFailure } from "../components/LoadFailure.tsx";
import { RichText } from "../components/text/RichText.tsx";
import { LESSONS } from "../lessons/registry.ts";
import { switchToExplore } from "./activation.ts";
import { GuideHeader } from "./GuidePanel.tsx";
import type { GuideSession } from "./GuideSession.ts";

type ProblemSetModule = typeof import("../assignments/ProblemSet.tsx");

function Problems({ ids }: { ids: string[] }): VNode | null {
  const [result, setResult] = useState<{ module?: ProblemSetModule; error?: unknown }>({});
  const loadModule = () =>
    import("../assignments/ProblemSet.tsx").then(
      (module) => setResult({ module }),
      (error: unknown) => setResult({ error }),
    );
  useEffect(() => void loadModule(), []);
  if (result.error) return <LoadFailure error={result.error} onRetry={loadModule} />;
  return (
    <section class="card stack" aria-busy={!result.module}>
      <h2>Now try these</h2>
      <p class="note">
        Work them out on paper, or use Explore as your calculator. Your answers are kept.
      </p>
      {result.module && <result.module.ProblemSet ids={ids} />}
    </section>
  );
}

export function Recap({ session }: { session: GuideSession }): VNode {
  const { guide, lesson } = session;
  const textRef = useRef<HTMLDivElement>(null);
  useEffect(() => textRef.current?.focus({ preventScroll: true }), []);
  const nextLesson = LESSONS[LESSONS.indexOf(lesson) + 1];
  return (
    <div class="guide-recap">
      <section
        class="card guide"
        aria-label="Guide"
        data-guide-steps={guide.stepCount}
        data-guide-step={guide.steps.length}
      >
        <GuideHeader session={session} />
        <div ref={textRef} class="guide-text" tabIndex={-1}>
          <h2>What you have learnt</h2>
          <RichText nodes={guide.recap} />
        </div>
        <div class="row">
          <a class="guide-next" href={nextLesson ? `#/${nextLesson.path}?guide` : "#/course"}>
            {nextLesson ? `Next: ${nextLesson.name}` : "Back to the course"}
          </a>
          <Button onClick={switchToExplore}>Explore on your own</Button>
          <Button variant="quiet" onClick={() => session.restartStep(0)}>
            Start again
          </Button>
        </div>
      </section>
      <Problems ids={guide.problems} />
    </div>
  );
}
