import type { DISCIPLINES } from "#messages/match";

/** Which discipline this page plays, as its HTML file says. */
export const SLUG = document.documentElement.dataset.discipline as keyof typeof DISCIPLINES;
