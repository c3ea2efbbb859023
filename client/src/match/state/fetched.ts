export { useFetched, usePages } from "../../session/fetched";

/** For the routes that count by the player's own days and weeks. */
export const utcOffset = () => `utc_offset=${-60 * new Date().getTimezoneOffset()}`;
