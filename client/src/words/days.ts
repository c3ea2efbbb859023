/** Calendar days, written as a date input and the server take them. */

/** By the player's own clock. */
export const today = () =>
  new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);

/** Noon on that day, so that no time zone makes it another. */
export const dateOf = (day: string) => new Date(`${day}T12:00`);
