// After a toss or a roll, request the view before Preact renders, so that both run in parallel.
// Any other change may mount or resize a figure, so App requests its view after rendering.
import { createLessonRequest, currentLesson, currentLessonModule } from "../lessons/registry.ts";
import { lessonRequest, refreshView } from "../runtime/view.ts";
import { appState } from "../state/store.ts";

export function startEarlyRequests(): void {
  let previous = appState.peek();
  appState.subscribe((state) => {
    const hasNewData =
      state.globe.data !== previous.globe.data || state.die.data !== previous.die.data;
    previous = state;
    const [lesson, module] = [currentLesson.peek(), currentLessonModule.peek()];
    if (hasNewData && module && lesson.path === lessonRequest.lesson)
      refreshView(createLessonRequest(lesson, module, state));
  });
}
