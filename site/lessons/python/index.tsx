import { NotebookPage } from "../../notebook/NotebookPage.tsx";
import type { LessonModule } from "../shared/lesson.tsx";

export const lesson: LessonModule = { Page: NotebookPage };
