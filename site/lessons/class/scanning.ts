// Decide whether a scanned QR code adds a line to the class's results.
import type { ScanResult } from "../../components/scanner/Scanner.tsx";

// The line that a student's "In a class" panel writes.
const RESULT_PATTERN = /^(.{1,80}) (\d{1,7})\/(\d{1,7})(?: #(\w{5}))?$/;

/** `results` is the text already collected, and `classCode` its mystery's code, or "". */
export function checkScannedResult(
  scanned: string,
  results: string,
  classCode: string,
): ScanResult {
  const [, name, successes, trials, code = ""] = RESULT_PATTERN.exec(scanned) ?? [];
  if (scanned.startsWith("SWH")) {
    return { status: "rejected", message: "That is a hand-in. Scan it on the Assign page." };
  }
  if (!name || Number(successes) > Number(trials)) {
    return { status: "rejected", message: "That code is not a student’s result." };
  }
  if (classCode && code !== classCode) {
    return { status: "rejected", message: `${name} is not in mystery ${classCode}. Not added.` };
  }
  const lines = results.split("\n").map((line) => line.trim());
  if (lines.includes(scanned)) return { status: "duplicate", message: `${name} is already in.` };
  const isRepeatedName = lines.some((line) => RESULT_PATTERN.exec(line)?.[1] === name);
  return {
    status: "added",
    message: isRepeatedName
      ? `Added a second ${name}. If it is the same student, delete the earlier line.`
      : `Added ${name}: ${successes} of ${trials}.`,
  };
}
