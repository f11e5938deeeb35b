// Runs separate instances of site/state, one for each simulated tab, on a shared localStorage.
import { buildSync } from "esbuild";

const MODULE_NAMES = [
  ...["answerSheets", "history", "links", "notifications", "overlay", "persistence", "records"],
  ...["restore", "sandbox", "sharing", "store", "workFile", "workspace"],
];
const KEY_PREFIX = "small-worlds:/:";
const CHROMIUM_QUOTA = 5 * 2 ** 20;

const { outputFiles } = buildSync({
  stdin: {
    contents: MODULE_NAMES.map((name) => `export * from "./${name}.ts";`).join("\n"),
    resolveDir: "site/state",
  },
  bundle: true,
  write: false,
  globalName: "stateModules",
});
const GLOBAL_NAMES = "globalThis, location, document, navigator, addEventListener, setTimeout";
const instantiate = new Function(GLOBAL_NAMES, `${outputFiles[0].text}; return stateModules;`);

function createStorage(quota = CHROMIUM_QUOTA) {
  const getUsage = (storage) =>
    Object.entries(storage).reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, value) {
      if (getUsage({ ...this, [key]: value }) > quota) throw new Error("QuotaExceededError");
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

export class Device {
  constructor(entries = {}, quota = CHROMIUM_QUOTA) {
    this.localStorage = createStorage(quota);
    for (const [key, value] of Object.entries(entries)) this.write(key, value);
  }

  read(key) {
    return this.localStorage.getItem(KEY_PREFIX + key);
  }

  write(key, value) {
    this.localStorage.setItem(KEY_PREFIX + key, value);
  }

  /** Timers never fire and no storage event is sent, so a test decides when tabs synchronize. */
  openTab({ sessionStorage = createStorage(), hash = "" } = {}) {
    const ignoreCall = () => 0;
    const modules = instantiate(
      { localStorage: this.localStorage, sessionStorage },
      { pathname: "/", href: "https://example.org/", hash },
      { addEventListener: ignoreCall },
      {},
      ignoreCall,
      ignoreCall,
    );
    modules.startSaving();
    const flushWrites = () => {
      modules.flushRecords();
      modules.flushOverlayEdits();
    };
    return {
      ...modules,
      flushWrites,
      reload: () => {
        flushWrites();
        return this.openTab({ sessionStorage, hash });
      },
      getState: () => modules.appState.value,
      listDescriptions: () =>
        modules.listHistoryEntries().map(({ records }) => Object.values(records)[0].description),
    };
  }
}
