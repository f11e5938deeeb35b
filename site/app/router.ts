// Follows the URL fragment: selects the page, and opens any state that the query carries.
import { batch, effect } from "@preact/signals";
import { createJoinPatch } from "../components/JoinClass.tsx";
import { parseGroupCounts } from "../lessons/compare/link.ts";
import { currentLesson, PAGES } from "../lessons/registry.ts";
import { getSimulatorName, parseClassCode } from "../simulators/classCodes.ts";
import { extractLegacySheets } from "../state/answerSheets.ts";
import { hasEmbedParameter, isEmbed } from "../state/frame.ts";
import { decodeLinkState, describeLinkError, LinkError } from "../state/links.ts";
import { showNotification } from "../state/notifications.ts";
import {
  activeOverlay,
  closeOverlay,
  isOverlayUsedBy,
  offerUnclosedOverlay,
  openOverlay,
} from "../state/overlay.ts";
import { isAnswerRequested } from "../state/preferences.ts";
import { clearRouteQuery, currentRoute, routeQuery, wasOpenedWithQuery } from "../state/route.ts";
import { leaveSandbox } from "../state/sandbox.ts";
import { parseAppState } from "../state/schema.ts";
import { DEFAULT_STATE, getFields, pickSlices, type SliceName } from "../state/slices.ts";
import { editCount, updateState, updateStateUndoably } from "../state/store.ts";
import { receiveTransferredWork, TRANSFER_PARAMETER } from "../state/transfer.ts";
import { getOwnState } from "../state/workspace.ts";

/** All that the router needs to know about a page. */
interface Route {
  path: string;
  slices: readonly SliceName[];
}

/** Marks a browser history entry whose query has been applied. */
interface EntryState {
  overlayId: string | undefined;
}

const getEntryState = (): EntryState | null => history.state;

function parseHash(hash: string): [Route | undefined, URLSearchParams] {
  const [, path, query] = hash.match(/^#?\/?([^?/]*)\/?\??(.*)/s) ?? [];
  const route = PAGES.find((page) => page.path === (path?.toLowerCase() || "globe"));
  return [route, new URLSearchParams(query)];
}

function openStateLink({ path, slices }: Route, state: unknown): void {
  const parsedState = parseAppState(state);
  // A version 1 Practice link with no name or answers is homework: what is typed is own work.
  if (path === "practice" && !parsedState.student.name && !extractLegacySheets(state).length)
    openHomework(parsedState.practice.code);
  else openOverlay({ kind: "link", route: path, slices: pickSlices(parsedState, slices) });
}

/** The state for `?data=`, or undefined if the page's first slice has no field for it. */
function createDataState({ slices: [name] }: Route, data: string): object | undefined {
  if (!name) return undefined;
  // The page did not simulate these observations, so it does not know their true proportion.
  if (name === "globe" || name === "die")
    return { [name]: { data: data.toUpperCase().replace(/[\s,]/g, ""), recorded: data !== "" } };
  if (name === "compare") return { compare: parseGroupCounts(data) };
  const fields = getFields(DEFAULT_STATE, name);
  if ("dataset" in fields) return { [name]: { dataset: data || null } };
  const field = ["data", "text"].find((key) => typeof fields[key] === "string");
  if (field) return { [name]: { [field]: data } };
  // Version 1 accepted `?data=` on `#/suspects`, and opened its defaults.
  return name === "suspects" ? {} : undefined;
}

function joinClass({ path }: Route, typedCode: string): void {
  const code = parseClassCode(typedCode);
  if (!code || getSimulatorName(code) !== path) throw new LinkError("corrupt");
  const simulator = getSimulatorName(code);
  const previous = getOwnState()[simulator];
  closeOverlay();
  leaveSandbox();
  if (previous.code === code) return;
  updateStateUndoably(simulator, createJoinPatch(code), undefined, "Replaced by joining a class");
  if (previous.data)
    showNotification("You have joined the class. Your earlier data is in History, under Settings.");
}

function openHomework(code: string): void {
  parseAppState({ practice: { code } });
  closeOverlay();
  leaveSandbox();
  updateState({ practice: { code, assignment: "" } });
}

/** Returns false if the query is for the page itself. Throws if it is invalid. */
function applyQuery(route: Route, query: URLSearchParams): boolean {
  const [data, classCode, homeworkCode] = [
    query.get("data"),
    query.get("class"),
    query.get("code"),
  ];
  const dataState = data === null ? undefined : createDataState(route, data);
  if (query.has(TRANSFER_PARAMETER)) receiveTransferredWork(query);
  else if (query.has("s") && route.slices.length) openStateLink(route, decodeLinkState(query));
  else if (classCode !== null) joinClass(route, classCode);
  else if (homeworkCode !== null && route.path === "practice") openHomework(homeworkCode);
  else if (dataState) openStateLink(route, dataState);
  else return false;
  return true;
}

function handleQuery(route: Route, query: URLSearchParams): void {
  const entryState = getEntryState();
  // Back, Forward and reload neither join a class again nor reset an overlay that is still open.
  if (entryState && query.has("class")) return;
  if (entryState?.overlayId && entryState.overlayId === activeOverlay.peek()?.id) return;
  try {
    if (!applyQuery(route, query)) routeQuery.value = query;
    else if (query.has(TRANSFER_PARAMETER)) clearRouteQuery();
    else if (!isEmbed) history.replaceState({ overlayId: activeOverlay.peek()?.id }, "");
  } catch (error) {
    showNotification(describeLinkError(error));
  }
}

/** The URL must not describe a link once the displayed state differs from it. */
function clearStaleQuery(): void {
  const [overlay, overlayId] = [activeOverlay.value, getEntryState()?.overlayId];
  if (overlayId && (overlay?.id !== overlayId || overlay.isEdited)) clearRouteQuery();
}

function handleNavigation(): void {
  if (hasEmbedParameter(location.hash) !== isEmbed) {
    location.reload();
    return;
  }
  const [route, query] = parseHash(location.hash);
  const hasQuery = query.toString() !== "";
  batch(() => {
    currentRoute.value = route?.path ?? "globe";
    routeQuery.value = new URLSearchParams();
    wasOpenedWithQuery.value = hasQuery;
    isAnswerRequested.value = false;
    if (!route) showNotification("There is no lesson at that address, so here is the globe.");
    else if (hasQuery) handleQuery(route, query);
    const overlay = activeOverlay.peek();
    if (overlay && !isOverlayUsedBy(overlay, currentLesson.peek().slices)) closeOverlay();
  });
  clearStaleQuery();
  document.title = `${currentLesson.peek().name} · Small Worlds`;
}

export function startRouting(): void {
  document.documentElement.toggleAttribute("data-embed", isEmbed);
  handleNavigation();
  offerUnclosedOverlay();
  addEventListener("hashchange", handleNavigation);
  effect(clearStaleQuery);
  // A homework or class link stays in the URL, to be bookmarked, while the state agrees with it.
  editCount.subscribe(() => {
    const [route, query] = parseHash(location.hash);
    if (!route || !getEntryState() || getEntryState()?.overlayId) return;
    const { code } = getFields(getOwnState(), route.path as SliceName);
    if (code !== (query.get("code") ?? query.get("class"))) clearRouteQuery();
  });
}
