import type { VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Button } from "../../components/fields.tsx";
import { Card } from "../../components/panels.tsx";
import { Results, ViewTable, ViewText } from "../../components/results.tsx";
import { printPage } from "../../offline/sandbox.ts";
import { getViewDetails } from "../../runtime/view.ts";
import { appState, createFieldSetter } from "../../state/store.ts";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { DataStep, getGroupNames } from "./DataStep.tsx";
import { NumericSteps, ProportionSteps } from "./ModelSteps.tsx";
import { PRESETS } from "./presets.ts";
import "./style.css";

const PRIOR_NOTES = {
  proportion: "The sceptic here is fairly sure of one half: Beta(50, 50).",
  own: "Here is your prior beside one that says as little as it can.",
  vague: "Choose a prior of your own in step 3, and see whether the answer moves.",
};

function Page(): VNode {
  const state = appState.value.analyse;
  // A link's data arrive as text, which Python reads.
  const dataset = typeof state.dataset === "string" ? getViewDetails("analyse") : state.dataset;
  const numbers = state.dataset === null ? state.numbers : null;
  const hasData = !!(state.dataset || numbers);
  const isGrouped = getGroupNames({ dataset, numbers }).length > 1;
  const priorKind = state.model.has_prior ? "own" : "vague";
  const zoom = [state.zoom, createFieldSetter("analyse", "zoom")] as const;
  return (
    <div class="analysis">
      <Layout
        optionsFirst
        controls={<DataStep dataset={dataset} numbers={numbers} />}
        output={
          <>
            <Feature name="headings">
              <h2>4. Update and interpret</h2>
            </Feature>
            {hasData ? (
              <Figure isAnswer={isGrouped} {...(!numbers && !isGrouped && { zoom: [...zoom] })}>
                <Results />
              </Figure>
            ) : (
              <Feature name="figure">
                <p class="empty">
                  Your posterior will appear here. Paste a column of answers or numbers, drop a CSV
                  or Excel file, or try an example. Nothing leaves this device.
                </p>
              </Feature>
            )}
          </>
        }
        options={
          <>
            {numbers ? (
              <NumericSteps numbers={numbers} />
            ) : (
              <ProportionSteps isGrouped={isGrouped} />
            )}
            <Presets scope="analyse" presets={PRESETS} />
          </>
        }
      >
        {hasData && (
          <>
            <Card name="priors" title="Would a sceptic agree?">
              <p>
                A conclusion is strong when people who started out apart end up together.{" "}
                {PRIOR_NOTES[numbers ? priorKind : "proportion"]}
              </p>
              <ViewTable name="priors" />
            </Card>
            {isGrouped && (
              <Card name="groups" title="Every group">
                <ViewTable name="groups" />
              </Card>
            )}
            <Card name="check" title="5. Check the model" wide={isGrouped}>
              <p>If the model is any good, data simulated from it should look like yours.</p>
              <Figure isAnswer name="second" size={isGrouped ? "medium" : "short"}>
                <ViewText name="check" variant="sentence" />
                <Button
                  variant="screen-only"
                  onClick={() =>
                    createFieldSetter("analyse", "seed")(appState.peek().analyse.seed + 1)
                  }
                >
                  Simulate again
                </Button>
              </Figure>
              <ViewTable name="checks" />
            </Card>
            {dataset && !isGrouped && dataset.counts.length > 2 && (
              <Card name="categories" title="Every value" wide>
                <Figure isAnswer name="third" size="short" />
              </Card>
            )}
            <Feature name="print">
              <div class="wide row">
                <Button variant="primary" onClick={printPage}>
                  Print the report
                </Button>
              </div>
            </Feature>
          </>
        )}
      </Layout>
    </div>
  );
}

export const lesson: LessonModule = { Page };
