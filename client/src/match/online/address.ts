/** The addresses of rooms, replays and other halls. */

type Whereabouts = Record<string, string>;

export function linkTo(where: Whereabouts, origin = location.origin): string {
  return `${origin}${location.pathname}?${new URLSearchParams(where)}`;
}

/** The room and the hall of an invitation link, also from the middle of a pasted message. */
export function invitationIn(typed: string): { code: string; origin: string } | null {
  const [, address = "", code] = /(\S+)\?(?:\S*&)?room=([a-z]{4})\b/i.exec(typed) ?? [];
  const origin = originOf(address);
  return code && origin ? { code, origin } : null;
}

/** The origin of a typed address. Names on a local network seldom have TLS; others nearly always do. */
export function originOf(typed: string): string | null {
  const text = typed.trim();
  const local = /^(localhost|[\d.]+|\[.*\]|[^/.]+|[^/]+\.local)(:\d+)?(\/|$)/.test(text);
  try {
    const url = new URL(text.includes("://") ? text : `${local ? "http" : "https"}://${text}`);
    return /^https?:$/.test(url.protocol) && !/\s/.test(text) ? url.origin : null;
  } catch {
    return null;
  }
}
