import { LinkError } from "../../state/links.ts";
import type { StatePatch } from "../../state/schema.ts";

/** The fields for `?data=6/8,2/7`. Throws unless `data` is empty, or two such fractions. */
export function parseGroupCounts(data: string): object & StatePatch["compare"] {
  if (!data) return {};
  const match = data.match(/^\s*(\d+)\s*\/\s*(\d+)\s*[,; ]\s*(\d+)\s*\/\s*(\d+)\s*$/);
  if (!match) throw new LinkError("corrupt");
  const createGroup = (name: string, index: number) => ({
    name,
    successes: Number(match[index]),
    trials: Number(match[index + 1]),
  });
  return { mode: "counts", groups: [createGroup("Group A", 1), createGroup("Group B", 3)] };
}
