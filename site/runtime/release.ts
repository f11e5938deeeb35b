// What the build wrote into this page.
import type { Box } from "../generated/schemas.ts";
import type { View } from "./protocol.ts";

export interface PartFile {
  name: string;
  /** See `Part` in py/sitebuild/dist.py. */
  kind: "runtime" | "page" | "optional";
  url: string;
  size: number;
}

interface Picture {
  svg: string;
  size: [number, number];
  box: Box;
}

export interface PrerenderedFrame {
  view: View;
  pictures: [wide: Picture, narrow: Picture];
}

interface Release {
  id: string;
  parts: PartFile[];
  /** The frames with no data, by name. Each other frame is a file under `framesUrl`. */
  frames: Record<string, PrerenderedFrame>;
  framesUrl: string;
  /** True in the single file, which carries its parts inside it. */
  embedded?: boolean;
}

export const release: Release = JSON.parse(document.getElementById("release")?.textContent ?? "");
