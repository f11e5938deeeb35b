// Notifications, progress of long tasks, and announcements for screen readers.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/fields.tsx";
import { activeTaskLabel, cancelTask } from "../runtime/tasks.ts";
import { currentView } from "../runtime/view.ts";
import { dismissNotification, notifications } from "../state/notifications.ts";
import { areAnswersHidden } from "../state/preferences.ts";
import { editCount } from "../state/store.ts";
import { countBanners } from "./Banners.tsx";

const DEBOUNCE_MS = 700;

/** Announces the result after a debounce, and only after the first edit. */
function Announcer(): VNode {
  const [announcement, setAnnouncement] = useState("");
  const sentence =
    editCount.value && !areAnswersHidden.value ? (currentView.value?.sentence ?? "") : "";
  useEffect(() => {
    const timer = setTimeout(() => setAnnouncement(sentence), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [sentence]);
  return (
    <p class="visually-hidden announcer" aria-live="polite">
      {announcement}
    </p>
  );
}

export function Messages(): VNode {
  return (
    <aside aria-label="Messages">
      <Announcer />
      <div class="notifications" role="status" style={{ "--banner-count": countBanners() }}>
        {activeTaskLabel.value && (
          <div class="notification task">
            <span>{activeTaskLabel.value}</span>
            <progress aria-label={activeTaskLabel.value} />
            <Button onClick={cancelTask}>Cancel</Button>
          </div>
        )}
        {notifications.value.map(({ text, action }) => (
          <div key={text} class="notification">
            <span>{text}</span>
            {action && (
              <Button
                onClick={() => {
                  dismissNotification(text);
                  action.run();
                }}
              >
                {action.label}
              </Button>
            )}
            <Button variant="quiet" onClick={() => dismissNotification(text)}>
              Dismiss
            </Button>
          </div>
        ))}
      </div>
    </aside>
  );
}
