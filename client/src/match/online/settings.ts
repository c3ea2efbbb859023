import { USUAL_OPTIONS } from "#messages/match";
import { remembered } from "../../browser/remembered";
import { DISCIPLINE } from "../state/discipline";
import { featureState } from "../state/state";
import { GAME, SHARED } from "../state/types";
import { originOf } from "./address";
import type { RoomTerms } from "./types";

export const SHOT_CLOCKS = [20, 30, 40, 60, 90];

export const onlineOf = featureState(() => ({
  playerName: remembered(`${SHARED}.name`, ""),
  muted: remembered(`${SHARED}.emotes-muted`, false),
  /** The addresses of other halls that the player has added. */
  ownServers: remembered<string[]>(
    `${SHARED}.servers`,
    [],
    (stored) =>
      Array.isArray(stored) && stored.every((url) => typeof url === "string" && originOf(url) === url),
  ),
  roomTerms: remembered<RoomTerms>(`${GAME}.room`, {
    game: DISCIPLINE.name,
    public: true,
    teams: "1v1",
    targets: [DISCIPLINE.usual_target, DISCIPLINE.usual_target],
    ...USUAL_OPTIONS,
    rotation: "inning",
    shot_clock: null,
  }),
}));
