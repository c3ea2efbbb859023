import { type Signal, signal } from "@preact/signals";

/**
 * A signal that keeps its value in this browser. A stored value that `accepts` turns down gives way to
 * `initial`; by default it must have the same shape. A key that a stored object lacks is taken from `initial`.
 * With storage blocked or full it is a plain signal.
 */
export function remembered<T>(
  name: string,
  initial: T,
  accepts: (stored: unknown) => boolean = (stored) => sameShape(stored, initial),
): Signal<T> {
  const key = `cuehall.${name}`;
  const value = signal(initial);
  try {
    const read: unknown = JSON.parse(localStorage.getItem(key) ?? "");
    const stored = isObject(read) && isObject(initial) ? { ...initial, ...read } : read;
    if (accepts(stored)) value.value = stored as T;
  } catch {
    // Nothing is stored, or nothing that can be read.
  }
  let saved = value.peek();
  value.subscribe((next) => {
    try {
      if (next !== saved) localStorage.setItem(key, JSON.stringify(next));
      saved = next;
    } catch {
      // The value still holds for this visit.
    }
  });
  return value;
}

const isObject = (value: unknown): value is object => value?.constructor === Object;

function sameShape(stored: unknown, model: unknown): boolean {
  if (model === null) return true;
  if (stored === null || typeof stored !== typeof model) return false;
  if (Array.isArray(model))
    return Array.isArray(stored) && stored.every((item) => sameShape(item, model[0] ?? null));
  if (typeof model !== "object") return true;
  return Object.entries(model).every(([key, part]) =>
    sameShape((stored as Record<string, unknown>)[key], part),
  );
}
