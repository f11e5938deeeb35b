// The course map: every lesson with its progress, and the glossary.
import glossary from "guides:glossary";
import guides from "guides:index";
import type { VNode } from "preact";
import { Disclosure } from "../../components/panels.tsx";
import { RichText } from "../../components/text/RichText.tsx";
import { LESSON_METADATA } from "../../generated/lessons.ts";
import { guideProgress } from "../../state/guideProgress.ts";
import type { LessonModule } from "../shared/lesson.tsx";
import "./style.css";

const LESSONS_PER_WEEK = 2;

function listLessons() {
  return LESSON_METADATA.filter(({ isNumbered }) => isNumbered).map((lesson, index) => ({
    ...lesson,
    number: index + 1,
    guide: guides[lesson.path],
    progress: guideProgress.get(lesson.path).value,
  }));
}

type CourseLesson = ReturnType<typeof listLessons>[number];

/** The unfinished guide that was used last, or else the first unfinished one. */
const findNextLesson = (lessons: CourseLesson[]): CourseLesson | undefined =>
  lessons
    .filter(({ progress }) => !progress.isFinished)
    .sort((first, second) => second.progress.updatedAt - first.progress.updatedAt)[0];

function describeProgress({ guide, progress }: CourseLesson): string {
  if (progress.isFinished) return "Finished";
  if (progress.stepIndex) return `Step ${progress.stepIndex + 1} of ${guide?.stepCount}`;
  return `${guide?.minutes} min`;
}

function LessonCard({ lesson }: { lesson: CourseLesson }): VNode {
  const { path, name, number, guide, progress } = lesson;
  const fraction = progress.isFinished ? 1 : progress.stepIndex / (guide?.stepCount ?? 1);
  return (
    <li>
      <a class="card course-lesson" href={`#/${path}?guide`} data-finished={progress.isFinished}>
        <b class="course-ring" style={{ "--fraction": fraction }}>
          <span>{number}</span>
        </b>
        <h3>{name}</h3>
        <small>{describeProgress(lesson)}</small>
        <p>{guide?.summary}</p>
      </a>
    </li>
  );
}

function NextStep({ lessons }: { lessons: CourseLesson[] }): VNode {
  const nextLesson = findNextLesson(lessons);
  const finishedCount = lessons.filter(({ progress }) => progress.isFinished).length;
  const hasStarted = lessons.some(({ progress }) => progress.updatedAt > 0);
  const [href, label] = !nextLesson
    ? ["#/practice", "Practise what you have learnt"]
    : [
        `#/${nextLesson.path}?guide`,
        hasStarted ? "Continue where you left off" : "Start the course",
      ];
  return (
    <div class="course-next row">
      <a class="guide-next" href={href}>
        {label}
      </a>
      <span class="note">
        {finishedCount} of {lessons.length} lessons finished.{" "}
        {nextLesson && `Next: ${nextLesson.name}`}
      </span>
    </div>
  );
}

function Page(): VNode {
  const lessons = listLessons();
  const weeks = Array.from({ length: Math.ceil(lessons.length / LESSONS_PER_WEEK) }, (_, index) =>
    lessons.slice(index * LESSONS_PER_WEEK, (index + 1) * LESSONS_PER_WEEK),
  );
  return (
    <>
      <NextStep lessons={lessons} />
      <div class="course-weeks">
        {weeks.map((week, index) => (
          <section key={index}>
            <h2>Week {index + 1}</h2>
            <ol>
              {week.map((lesson) => (
                <LessonCard key={lesson.path} lesson={lesson} />
              ))}
            </ol>
          </section>
        ))}
      </div>
      <Disclosure title="Glossary" currentValue={`${glossary.length} terms`}>
        <dl class="glossary">
          {glossary.map(({ id, title, definition }) => (
            <div key={id}>
              <dt>{title}</dt>
              <dd>
                <RichText nodes={definition} />
              </dd>
            </div>
          ))}
        </dl>
      </Disclosure>
    </>
  );
}

export const lesson: LessonModule = { Page };
