/** Other sites share a GitHub Pages origin, and so may other copies of this one. */
export const CACHE_NAME = `small-worlds:${location.pathname.replace(/[^/]*$/, "")}`;
