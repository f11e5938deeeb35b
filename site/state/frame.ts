// How the page is displayed. Both values are fixed for the lifetime of the document.

export const hasEmbedParameter = (hash: string): boolean => /[?&]embed(?:[=&]|$)/.test(hash);

/** An embed shows only a lesson's figure and controls, and has no access to stored work. */
export const isEmbed = hasEmbedParameter(location.hash);

export const isInsideFrame = globalThis.self !== globalThis.top;
