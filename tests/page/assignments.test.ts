// An assignment survives its link and its file, and a corrupted one is rejected cleanly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { randomInt, randomLcg } from "d3-random";
import {
  decodeAssignmentFile,
  decodeAssignmentQuery,
  encodeAssignmentFile,
  encodeAssignmentQuery,
  READY_ASSIGNMENTS,
} from "../../site/assignments/format.ts";
import { parseMarkdown } from "../../site/components/markdown/parse.ts";
import { LinkError } from "../../site/state/links.ts";

const random = randomLcg(0.7);
const getRandomIndex = (size: number) => randomInt.source(random)(size)();
const FRAGMENTS = ["", "A", "-", '"', "{", "]", "null", "1e999", "-1", "é", "\\", "$", "<b>", "\n"];
const ASSIGNMENTS = READY_ASSIGNMENTS.map((week) => ({ ...week, id: `own-${week.id}` }));

function mutateText(text: string): string {
  const start = getRandomIndex(text.length);
  const fragment = FRAGMENTS[getRandomIndex(FRAGMENTS.length)];
  return text.slice(0, start) + fragment + text.slice(start + getRandomIndex(4));
}

const decodeQuery = async (query: string) => decodeAssignmentQuery(new URLSearchParams(query));
const decodeText = (text: string) => decodeAssignmentFile(new Blob([text]));
const expectLinkError = (error: unknown) => assert.ok(error instanceof LinkError);

test("a link and a file each give back the same assignment", async () => {
  for (const assignment of [...ASSIGNMENTS, ...READY_ASSIGNMENTS]) {
    assert.deepEqual(await decodeQuery(encodeAssignmentQuery(assignment)), assignment);
    assert.deepEqual(await decodeText(encodeAssignmentFile(assignment)), assignment);
  }
});

test("a corrupted link is rejected or unchanged, and a corrupted file is rejected or valid", async () => {
  for (const assignment of ASSIGNMENTS) {
    const [query, file] = [encodeAssignmentQuery(assignment), encodeAssignmentFile(assignment)];
    for (let round = 0; round < 40; round++) {
      await decodeQuery(mutateText(query)).then(
        (decoded) => assert.deepEqual(decoded, assignment),
        expectLinkError,
      );
      await decodeText(mutateText(file)).then(
        async (decoded) =>
          assert.deepEqual(await decodeText(encodeAssignmentFile(decoded)), decoded),
        expectLinkError,
      );
    }
  }
});

test("a newer or oversized file is rejected", async () => {
  const header = { format: "small-worlds-assignment", id: "a" };
  await assert.rejects(decodeText(JSON.stringify({ ...header, version: 2 })), { code: "newer" });
  const padded = JSON.stringify({ ...header, version: 1 }) + " ".repeat(5_000_000);
  await assert.rejects(decodeText(padded), { code: "corrupt" });
});

test("Markdown never gives an HTML token", () => {
  let source = "<div>\n\n<script>x</script> <!-- c --> *a <img src=x>* $x$ [a](<b>)\n\n> - <pre>";
  for (let round = 0; round < 300; round++) {
    assert.doesNotMatch(JSON.stringify(parseMarkdown(source)), /"type":"html"/);
    source = mutateText(source);
  }
});
