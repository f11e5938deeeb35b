import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { Device } from "./device.ts";
import version1 from "./version1_storage.json";

const NOTE_OPTIONS = { schema: String, createDefault: () => "", describe: () => "A note" };
const createIncompressibleText = (length) => randomBytes(length / 2).toString("hex");
const listMessages = (tab) => tab.notifications.value.map(({ text }) => text).join(" ");

function selectSheet(tab, code, name) {
  tab.updateState({ practice: { code }, student: { name } });
  return tab.getCurrentAnswers();
}

test("simultaneous edits in two tabs merge, and a conflicting value goes to the history", () => {
  const device = new Device();
  const first = device.openTab();
  first.setCurrentAnswer("a", "0");
  first.appendObservations("globe", "W");
  const second = device.openTab();
  first.setCurrentAnswer("b", "1");
  second.setCurrentAnswer("c", "2");
  first.appendObservations("globe", "W");
  second.appendObservations("globe", "LL");
  first.flushWrites();
  second.flushWrites();
  const third = device.openTab();
  assert.deepEqual(third.getCurrentAnswers(), { a: "0", b: "1", c: "2" });
  assert.equal(third.getState().globe.data, "WLL");
  assert.deepEqual(third.listDescriptions(), ["2 tosses (2 water, 0 land)"]);
});

test("answers are keyed by the normalized code and name", () => {
  let tab = new Device().openTab();
  for (const code of ["week1", "prototype", "__proto__"]) {
    selectSheet(tab, code, "Zoë Strauß");
    tab.setCurrentAnswer("a", code);
  }
  tab = tab.reload();
  assert.deepEqual(selectSheet(tab, "Week 1 ", "zoe\u200b STRAUSS"), { a: "week1" });
  assert.deepEqual(selectSheet(tab, "prototype", "Zoë Strauß"), { a: "prototype" });
  assert.deepEqual(selectSheet(tab, "__proto__", "Zoë Strauß"), { a: "__proto__" });
  assert.deepEqual(selectSheet(tab, "week1", "Ben"), {});
  assert.notEqual(tab.getSheetId("a", "Işık"), tab.getSheetId("a", "Isik"));
});

test("a sandbox persists, has its own undo, and leaves the student's records unchanged", () => {
  let tab = new Device().openTab();
  tab.appendObservations("globe", "LL");
  tab.enterSandbox("guide", { globe: { data: "W" } });
  tab.appendObservations("globe", "WW");
  tab.appendObservations("die", "6");
  tab = tab.reload();
  assert.deepEqual([tab.getState().globe.data, tab.hasOwnWork(["die"])], ["LL", false]);
  tab.enterSandbox("guide", { globe: { data: "W" } });
  assert.equal(tab.getState().globe.data, "WWW");
  tab.undoChange("globe");
  assert.equal(tab.getState().globe.data, "W");
});

test("a file has own work and unloaded records, but no overlay", () => {
  let tab = new Device().openTab();
  tab.appendObservations("globe", "WW");
  tab.defineRecord("note", NOTE_OPTIONS).set("text");
  tab.setCurrentAnswer("a", "1");
  tab.openOverlay({ kind: "solution", route: "globe", slices: { globe: { data: "LLL" } } });
  tab = tab.reload();
  const other = new Device().openTab();
  other.appendObservations("globe", "L");
  other.appendObservations("die", "6");
  other.setCurrentAnswer("b", "2");
  other.importWork(other.parseSavedWork(JSON.stringify(tab.exportWork())), "File");
  assert.deepEqual([other.getState().globe.data, other.getState().die.data], ["WW", "6"]);
  assert.deepEqual(other.getCurrentAnswers(), { a: "1", b: "2" });
  assert.equal(other.defineRecord("note", NOTE_OPTIONS).value, "text");
  other.restoreHistoryEntry(other.listHistoryEntries()[0]);
  assert.equal(other.getState().globe.data, "L");
  assert.equal(other.listDescriptions()[0], "2 tosses (2 water, 0 land)");
});

test("a damaged file is refused, or opens as work that can be saved again", () => {
  const tab = new Device(version1.storage).openTab();
  const json = JSON.stringify(tab.exportWork());
  let refusedCount = 0;
  for (let index = 0; index < json.length; index += 3) {
    const replacement = ["", "null", "-1", '"', "1e999", "é"][(index / 3) % 6];
    let work: unknown;
    try {
      work = tab.parseSavedWork(json.slice(0, index) + replacement + json.slice(index + 1));
    } catch (error) {
      assert.match(error.code, /^(corrupt|newer)$/);
      refusedCount++;
      continue;
    }
    if (index % 30) continue;
    tab.importWork(work, "File");
    tab.parseSavedWork(JSON.stringify(tab.exportWork()));
  }
  assert.ok(refusedCount > json.length / 12);
});

test("a link has no name, answers or hidden fields", () => {
  const tab = new Device(version1.storage).openTab();
  tab.updateState({ suspects: { names: ["Private", "Notes"] } });
  const createQuery = (path, slices) => tab.createShareQuery({ path, slices }, tab.getState());
  assert.equal(createQuery("practice", ["practice", "student"]), "code=prototype");
  const { suspects } = tab.decodeLinkState(
    new URLSearchParams(createQuery("suspects", ["suspects"])),
  );
  assert.deepEqual(Object.keys(suspects), ["seed"]);
});

test("a newer record is left unchanged, with a message", async () => {
  const stored = JSON.stringify({ version: 99, value: { tosses: [1, 0] } });
  const device = new Device({ "record:slice:globe": stored });
  const tab = device.openTab();
  tab.appendObservations("globe", "W");
  tab.flushWrites();
  await Promise.resolve();
  assert.equal(device.read("record:slice:globe"), stored);
  assert.match(listMessages(tab), /newer Small Worlds/);
  assert.deepEqual(tab.exportWork().records["slice:globe"].value, { tosses: [1, 0] });
});

test("an edit preserves unknown fields, and archives a corrupt record", () => {
  const device = new Device({
    "record:slice:globe": JSON.stringify({ version: 1, value: { data: "W", added: 7 } }),
    "record:slice:die": '{"version":1,"value":{"data":"66',
  });
  const tab = device.openTab();
  for (const observation of "LL") {
    tab.appendObservations("globe", observation);
    tab.appendObservations("die", "1");
    tab.flushWrites();
  }
  const { data, added } = JSON.parse(device.read("record:slice:globe")).value;
  assert.deepEqual([data, added], ["WLL", 7]);
  assert.match(tab.listHistoryEntries()[0].records["slice:die"].value, /"data":"66/);
});

test("a full quota evicts old history only if that helps, and otherwise reports it", () => {
  const tab = new Device({}, 60_000).openTab();
  const note = tab.defineRecord("note", NOTE_OPTIONS);
  for (let i = 0; i < 12; i++) note.replace(createIncompressibleText(10_000));
  tab.flushWrites();
  const entryCount = tab.listHistoryEntries().length;
  assert.deepEqual([entryCount, tab.hasUnsavedWork.value], [4, false]);
  note.set(createIncompressibleText(70_000));
  tab.flushWrites();
  assert.deepEqual([tab.listHistoryEntries().length, tab.hasUnsavedWork.value], [4, true]);
  assert.equal(tab.exportWork().records.note.value.length, 70_000);
  note.set(createIncompressibleText(40_000));
  assert.equal(tab.reload().defineRecord("note", NOTE_OPTIONS).value.length, 40_000);
  assert.equal(tab.hasUnsavedWork.value, false);
});

test("the history keeps the newest 200 entries", () => {
  const tab = new Device().openTab();
  for (let count = 1; count <= 210; count++)
    tab.updateStateUndoably("die", { die: { data: String(1 + (count % 2)).repeat(count) } });
  const descriptions = tab.listDescriptions();
  assert.deepEqual([descriptions.length, descriptions[0]], [200, "209 rolls (0 sixes)"]);
});

test("an embed neither reads nor writes storage", () => {
  const device = new Device(version1.storage);
  const before = { ...device.localStorage };
  const tab = device.openTab({ hash: "#/globe?embed" });
  tab.appendObservations("globe", "W");
  tab.flushWrites();
  assert.deepEqual([tab.getState().globe.data, { ...device.localStorage }], ["W", before]);
});

// version1_storage.json is the localStorage of release a62fa74 after links and a second tab.
function assertMigrated(tab) {
  const { globe, die, class: pool } = tab.getState();
  assert.deepEqual([globe.data, die.data, pool.text], ["LLLLW", "1234", "Ana 6/9\nBen 2/7"]);
  assert.deepEqual(tab.getCurrentAnswers(), { witness: "0.9" });
  assert.deepEqual(selectSheet(tab, "", ""), { witness: "0.25" });
  const week1 = { witness: "0.6", disease: "1/3", planets: "12%", paths: "7" };
  assert.deepEqual(selectSheet(tab, "week1", "Zoë Li"), week1);
  const archived = tab.listHistoryEntries().flatMap(({ records }) => Object.values(records));
  const archivedValues = archived.map(({ value }) => value.data ?? value.answers?.witness);
  for (const expected of ["WWL", "WWLLL", "661", "0.5"])
    assert.ok(archivedValues.includes(expected), `the history lacks ${expected}`);
}

test("every copy that version 1 stored is migrated, once", () => {
  const device = new Device(version1.storage);
  const tab = device.openTab();
  assert.equal(device.read(version1.storage.latest), null);
  const entryCount = tab.listHistoryEntries().length;
  assertMigrated(tab.reload());
  assert.equal(device.openTab().listHistoryEntries().length, entryCount);
});

test("migration works when the copies fill the quota", () => {
  const quota = JSON.stringify(version1.storage).length;
  assertMigrated(new Device(version1.storage, quota).openTab().reload());
});

test("a migration that does not fit leaves version 1's copy in storage", () => {
  const json = JSON.stringify({
    format: "small-worlds",
    version: 1,
    work: { globe: { data: "WL" } },
  });
  const device = new Device({ "desk-a": json }, 150);
  const tab = device.openTab();
  assert.deepEqual([tab.getState().globe.data, device.read("desk-a")], ["WL", json]);
  assert.equal(tab.hasUnsavedWork.value, true);
});

test("a newer or damaged version 1 copy is left in storage", () => {
  const entries = { "desk-a": '{"format":"small-worlds","version":9}', "desk-b": "{" };
  const device = new Device(entries);
  assert.match(listMessages(device.openTab()), /newer Small Worlds.*damaged/);
  assert.deepEqual([device.read("desk-a"), device.read("desk-b")], Object.values(entries));
});
