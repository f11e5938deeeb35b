import type { VNode } from "preact";
import { AnswerToggle } from "../../components/AnswerToggle.tsx";
import { displayedView } from "../../components/displayedView.ts";
import { Feature } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { UndoButton } from "../../components/Observations.tsx";
import { Card } from "../../components/panels.tsx";
import { ViewTable, ViewText } from "../../components/results.tsx";
import { getViewDetails } from "../../runtime/view.ts";
import { areAnswersHidden } from "../../state/preferences.ts";
import { appState } from "../../state/store.ts";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { LabelFields, NumberFields, QuestionField } from "./fields.tsx";
import formulas from "./formulas.json";
import { findStory, STORIES } from "./stories.ts";
import { FrequencyTree, TwoWayTable } from "./views.tsx";
import "./style.css";

const PRESETS = Object.fromEntries(
  Object.entries(STORIES).map(([name, { fields }]) => [
    name,
    { conditional: { ...fields, question: "a_given_b" as const } },
  ]),
);

/** The chosen probability as a fraction, in the colours of the three views. */
function AnswerFraction(): VNode {
  const view = displayedView.value;
  const answer = view?.stats[0];
  return (
    <div class="answer-fraction">
      {view && answer && !areAnswersHidden.value && (
        <>
          <div class="equation computed">
            <bdi>{answer.label}</bdi> =
            <span class="fraction">
              <span data-role="numerator">{view.texts.numerator}</span>
              <span class="visually-hidden"> out of </span>
              <span data-role="denominator">{view.texts.denominator}</span>
            </span>
            =
            <b data-stat="answer" data-value={answer.value ?? undefined}>
              {answer.text}
            </b>
          </div>
          <Feature name="sentence">
            <p class="sentence computed">{view.sentence}</p>
          </Feature>
        </>
      )}
      <AnswerToggle />
    </div>
  );
}

function LinkedViews(): VNode {
  const details = getViewDetails("conditional");
  return (
    <>
      <Feature name="answer">
        <AnswerFraction />
      </Feature>
      <Figure size="medium">
        <ViewText name="dots" alwaysVisible />
      </Figure>
      <Feature name={["tree", "two-way"]}>
        <div class="linked-views">
          <Feature name="tree">{details && <FrequencyTree details={details} />}</Feature>
          <Feature name="two-way">{details && <TwoWayTable details={details} />}</Feature>
        </div>
      </Feature>
    </>
  );
}

function Page(): VNode {
  const story = findStory(appState.value.conditional);
  return (
    <Layout
      controls={
        <>
          <Feature name="story">{story && <p>{story.text}</p>}</Feature>
          <QuestionField />
          <Feature name="undo">
            <div class="row toolbar">
              <UndoButton scope="conditional" />
            </div>
          </Feature>
        </>
      }
      output={<LinkedViews />}
      options={
        <>
          <NumberFields />
          <LabelFields />
          <Presets scope="conditional" presets={PRESETS} />
        </>
      }
    >
      <Card name="notice" title="What to notice">
        <p>
          Orange is what you count. Orange and blue together are what you count it out of. Whatever
          comes after the bar | picks that group, and everything else fades away.
        </p>
        <p>
          P(A | B) and P(B | A) count the very same cases, but out of different groups, so they can
          be far apart. When A is rare, even a small rate of false positives can outnumber the true
          ones.
        </p>
      </Card>
      <Card name="rule" title="Bayes’ rule, with your numbers">
        <ViewText name="events" alwaysVisible />
        <Formula mathml={[...formulas.rule, ...formulas.numbers]} answerSlots={["posterior"]} />
        <p>The bottom line adds the two branches of the tree that end in B:</p>
        <Formula mathml={formulas.evidence} answerSlots={[]} />
      </Card>
      <Card name="answers" title="Every question at once" wide>
        <ViewTable />
      </Card>
    </Layout>
  );
}

export const lesson: LessonModule = { Page };
