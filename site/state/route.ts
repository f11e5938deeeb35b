import { signal } from "@preact/signals";
import { isEmbed } from "./frame.ts";

/** The open page, by its name in the URL. */
export const currentRoute = signal("globe");

/** The URL's query, if the router did not consume it. Each navigation sets a new object. */
export const routeQuery = signal(new URLSearchParams());

/** Whether the URL had any query when this page was opened. */
export const wasOpenedWithQuery = signal(false);

export function navigateTo(route: string): void {
  location.hash = `#/${route}${isEmbed ? "?embed" : ""}`;
}

/** Removes the query from the URL without adding a browser history entry. */
export function clearRouteQuery(): void {
  if (location.hash.includes("?") && !isEmbed)
    history.replaceState(null, "", `#/${currentRoute.peek()}`);
  if (routeQuery.peek().toString()) routeQuery.value = new URLSearchParams();
}
