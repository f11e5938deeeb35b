import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "./device.ts";

const openTab = () => new Device().openTab();

test("undo and redo survive a reload", () => {
  let tab = openTab();
  tab.appendObservations("globe", "WWL");
  tab.updateStateUndoably("globe", { globe: { data: "" } });
  tab = tab.reload();
  tab.undoChange("globe");
  assert.equal(tab.getState().globe.data, "WWL");
  tab.undoChange("globe");
  tab = tab.reload();
  assert.equal(tab.canUndo("globe"), false);
  tab.redoChange("globe");
  assert.equal(tab.getState().globe.data, "WWL");
  tab.appendObservations("globe", "W");
  assert.equal(tab.canRedo("globe"), false);
});

test("a committed guess returns when the next toss is undone", () => {
  const tab = openTab();
  const guess = { heights: Array(41).fill(3), committed: true };
  tab.updateState({ globe: { guess } });
  tab.appendObservations("globe", "W");
  assert.equal(tab.getState().globe.guess, null);
  tab.undoChange("globe");
  assert.deepEqual(tab.getState().globe.guess, guess);
});

test("undoing an example keeps a prior that was chosen afterwards", () => {
  const tab = openTab();
  const { prior } = tab.getState().globe;
  tab.updateState({ globe: { data: "LL", prior: { ...prior, kind: "step" } } });
  tab.updateStateUndoably("globe", { globe: { data: "WLW", prior } });
  tab.updateState({ globe: { prior: { ...prior, kind: "peaked" } } });
  tab.undoChange("globe");
  assert.deepEqual([tab.getState().globe.data, tab.getState().globe.prior.kind], ["LL", "peaked"]);
});

test("undo never discards results that were pasted after its step", () => {
  const tab = openTab();
  tab.updateState({ class: { text: "Old 1/2" } });
  tab.updateStateUndoably("class", { class: { code: "GFRXJ", text: "" } });
  tab.updateState({ class: { text: "Ana 6/9" } });
  assert.equal(tab.canUndo("class"), false);
  tab.updateStateUndoably("class", { class: { text: "Ana 6/9\nBen 2/7" } });
  tab.updateState({ class: { text: "Ana 6/9\nBen 2/7\nCy 1/3" } });
  tab.undoChange("class");
  assert.equal(tab.getState().class.text, "Ana 6/9\nCy 1/3");
  assert.deepEqual(tab.listDescriptions(), ["1 line of results: “Old 1/2”"]);
});

test("keystrokes form one step, and deleting a block of text starts another", () => {
  const tab = openTab();
  const results = "Ana 6/9\nBen 2/7\nCy 1/3\nDee 4/4";
  for (const text of ["A", "An", results, ""])
    tab.updateStateUndoably("class", { class: { text } }, "results");
  tab.undoChange("class");
  assert.equal(tab.getState().class.text, results);
  tab.undoChange("class");
  assert.deepEqual([tab.getState().class.text, tab.canUndo("class")], ["", false]);
});

test("undo in the table keeps typed cells and the other game's clues", () => {
  const tab = openTab();
  tab.updateStateUndoably("suspects", { suspects: { clues: [{ trait: 0, yes: true }] } });
  tab.updateState({ suspects: { mode: "table" } });
  const [row] = tab.getState().suspects.rows;
  const addedRow = { label: "", likelihoods: ["0.5", "0.5"] };
  const typedRow = { ...row, label: "Typed" };
  tab.updateStateUndoably("hypotheses", { suspects: { rows: [row, addedRow] } });
  tab.updateState({ suspects: { rows: [typedRow, addedRow] } });
  tab.undoChange("hypotheses");
  assert.deepEqual(tab.getState().suspects.rows, [typedRow]);
  assert.deepEqual([tab.canUndo("hypotheses"), tab.canUndo("suspects")], [false, false]);
  assert.equal(tab.getState().suspects.clues.length, 1);
});

test("two million tosses, their reset and its undo fit in the quota", () => {
  let tab = openTab();
  let seed = 1;
  const data = Array.from({ length: 2_000_000 }, () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 10 < 7 ? "W" : "L";
  }).join("");
  tab.appendObservations("globe", data);
  tab.updateStateUndoably("globe", { globe: { data: "" } });
  tab = tab.reload();
  tab.undoChange("globe");
  tab = tab.reload();
  assert.ok(tab.getState().globe.data === data);
});
