import { DISCIPLINES } from "#messages/match";
import { DISCIPLINE } from "../state/discipline";
import { addressOf, currentAddress, searchFor } from "../state/navigation";
import type { Place } from "../state/place";

/** The room or replay, if it is of this page's game. If not, the browser goes to its game's page. */
export async function onOwnPage<Found extends Place>(finding: Promise<Found>): Promise<Found> {
  const place = await finding;
  const page = Object.values(DISCIPLINES).find(({ name }) => name === place.view.peek().position.game);
  if (!page || page === DISCIPLINE) return place;
  place.leave();
  const [{ review, ...asked }, wanted] = [currentAddress(), addressOf(place)];
  // Back must not lead to an address that would send the player here again.
  const byAddress = "replay" in wanted || asked.room?.toUpperCase() === wanted.room;
  location[byAddress ? "replace" : "assign"](
    `/${page.slug}?${searchFor(byAddress ? { ...wanted, review } : wanted)}`,
  );
  return new Promise(() => {});
}
