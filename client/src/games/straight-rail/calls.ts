import type { View } from "#messages/match";
import { words } from "#words/straight-rail";

export function call({ position, last_shot, sheet }: View): string | null {
  if (position.zone) return words.zones[position.zone];
  // Only touching balls and the start of an equalising inning lead from a shot to the opening.
  const equalisingBegins = sheet.equalising && last_shot?.side !== sheet.side;
  return position.opening && last_shot && !equalisingBegins ? words.touched : null;
}
