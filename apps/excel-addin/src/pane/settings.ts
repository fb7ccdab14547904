declare const BUILD: { readonly site: string; readonly namespace: string };

/** The site's address, which holds the rules and the manual. */
export const SITE = BUILD.site;

/** What goes before a function's name in this installation's formulas. */
export const PREFIX = BUILD.namespace && `${BUILD.namespace}.`;
