// Selects the first table layout that fits the available width, so that no column is clipped.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const LAYOUTS = ["regular", "compact", "stacked"];

function selectLayout(table: HTMLTableElement): void {
  for (const layout of LAYOUTS) {
    table.dataset.layout = layout;
    if (table.offsetWidth <= (table.parentElement?.clientWidth ?? 0)) return;
  }
}

export function useTableLayout(
  tableRef: RefObject<HTMLTableElement | null>,
  content: unknown,
): void {
  useLayoutEffect(() => {
    if (tableRef.current) selectLayout(tableRef.current);
  }, [content]);
  useLayoutEffect(() => {
    const table = tableRef.current;
    if (!table?.parentElement) return;
    let frameId = 0;
    // Deferred, because a layout changes the height of the observed elements.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frameId);
      frameId = requestAnimationFrame(() => selectLayout(table));
    });
    for (const element of [table, table.parentElement]) observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frameId);
    };
  }, []);
}
