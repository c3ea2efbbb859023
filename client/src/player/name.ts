const NOT_TEXT = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const UNSEEN = /^[\p{M}\p{Z}\p{Cf}\u115f\u1160\u3164\uffa0\u2800\u{1d159}]*$/u;

/** A typed or pasted name without what the server would refuse and the player cannot see. It may be empty. */
export function plainName(typed: string): string {
  // Some keyboards send a Vietnamese letter as three characters.
  const name = typed.normalize().replaceAll("\t", " ").replace(NOT_TEXT, "").trim();
  return UNSEEN.test(name) ? "" : name;
}
