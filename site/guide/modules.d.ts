// site/tools/guides/plugin.ts generates these modules from py/smallworlds/lessons.

declare module "guides:index" {
  const guides: Record<string, import("./types.ts").GuideEntry>;
  export default guides;
}

declare module "guides:glossary" {
  const entries: import("../components/text/types.ts").GlossaryEntry[];
  export default entries;
}
