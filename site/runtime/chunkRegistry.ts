// The first code in the page: a minimal CommonJS registry, in which every chunk defines itself.

const modules: Record<string, { exports: unknown }> = {};

globalThis.chunkRegistry = {
  factories: {},
  require(name) {
    if (!modules[name]) {
      modules[name] = { exports: {} };
      chunkRegistry.factories[name]?.(modules[name], chunkRegistry.require);
    }
    return modules[name].exports;
  },
};
