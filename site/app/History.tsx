// The list of replaced work, in Settings.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, ErrorMessage } from "../components/fields.tsx";
import { closeDialog, Disclosure } from "../components/panels.tsx";
import { PAGES } from "../lessons/registry.ts";
import {
  deleteHistoryEntry,
  type HistoryEntry,
  historyRevision,
  listHistoryEntries,
} from "../state/history.ts";
import { showNotification } from "../state/notifications.ts";
import { restoreHistoryEntry } from "../state/restore.ts";
import { navigateTo } from "../state/route.ts";
import { SLICE_KEY_PREFIX } from "../state/workspace.ts";

const PAGE_SIZE = 8;

/** The page that displays the entry's first record, if there is one. */
function findPage({ records }: HistoryEntry) {
  const paths = Object.keys(records).map((key) =>
    key.startsWith("answers:") ? "practice" : key.replace(SLICE_KEY_PREFIX, ""),
  );
  return paths.flatMap((path) => PAGES.find((page) => page.path === path) ?? [])[0];
}

function describeContent({ records }: HistoryEntry): string {
  const { [`${SLICE_KEY_PREFIX}interval`]: interval, ...others } = records;
  const descriptions = Object.values(others).map(({ description }) => description);
  return descriptions.filter(Boolean).join(" · ") || interval?.description || "Settings";
}

const formatTime = (time: number): string =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

function HistoryItem({ entry }: { entry: HistoryEntry }): VNode {
  const [isConfirming, setIsConfirming] = useState(false);
  const [hasFailed, setHasFailed] = useState(false);
  const page = findPage(entry);
  const handleRestore = () => {
    if (!restoreHistoryEntry(entry)) return setHasFailed(true);
    closeDialog();
    if (page) navigateTo(page.path);
    showNotification("Restored. Anything that it replaced is in History.");
  };
  return (
    <li>
      <p>
        <b>{describeContent(entry)}</b>
        <small>{[page?.name, entry.reason].filter(Boolean).join(" · ")}</small>
        <small>{formatTime(entry.saved)}</small>
      </p>
      <Button onClick={handleRestore}>Restore</Button>
      <Button
        variant="quiet"
        onClick={() => (isConfirming ? deleteHistoryEntry(entry.key) : setIsConfirming(true))}
      >
        {isConfirming ? "Delete for good?" : "Delete"}
      </Button>
      <ErrorMessage
        text={hasFailed ? "This is damaged, or is from a newer Small Worlds. It is unchanged." : ""}
      />
    </li>
  );
}

export function History(): VNode {
  const entries = useMemo(listHistoryEntries, [historyRevision.value]);
  const [visibleCount, setVisibleCount] = useState(PAGE_SIZE);
  return (
    <Disclosure title="History" currentValue={entries.length ? String(entries.length) : "empty"}>
      <p class="note">Whatever you reset or replace is kept here, so that you can get it back.</p>
      <ul class="history-entries">
        {entries.slice(0, visibleCount).map((entry) => (
          <HistoryItem key={entry.key} entry={entry} />
        ))}
      </ul>
      {entries.length > visibleCount && (
        <Button variant="quiet" onClick={() => setVisibleCount(4 * visibleCount)}>
          Show older
        </Button>
      )}
    </Disclosure>
  );
}
