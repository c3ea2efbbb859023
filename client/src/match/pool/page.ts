/** A pool game's page: the match page, with the controls of Lightning Break. */

import { effect, untracked } from "@preact/signals";
import { words } from "#words/pool";
import { distance } from "../../scene/frame";
import { TELEVISED_POOL } from "../../scene/looks";
import { Menu } from "../hud/Menu";
import offline from "../offline";
import { type Family, openMatch } from "../page";
import { followRequest } from "../practice/open";
import type { Feature, LazyFeature } from "../state/state";
import type { View } from "../state/types";
import watch from "../watch";
import { Arrangement, MenuButtons, ReviewButton } from "./hud/Arrangement";
import { Offers, Prompt } from "./hud/Offers";
import { Pockets } from "./hud/Pockets";
import { Scoreboard } from "./hud/Scoreboard";
import { call, verdict } from "./phrases";
import { directTable } from "./table";

const pool: Feature = {
  slots: { prompt: Prompt, offers: Offers, overlay: Pockets, menu: MenuButtons, result: ReviewButton },
  start(state) {
    const { navigation, openDialog } = state;
    void followRequest(state);
    effect(() => {
      if (navigation.address.value.review) untracked(() => openDialog("review"));
    });
  },
};

const FAMILY: Family = {
  Arrangement,
  Menu,
  look: TELEVISED_POOL,
  eager: [offline, pool, watch],
  lazy: [
    { dialogs: ["review"], load: () => import("./diagrams/Review") },
    { dialogs: ["progress"], load: () => import("../progress/Racks") },
    { dialogs: ["photo", "video"], addressKeys: ["camera"], load: () => import("../camera/pool") },
  ],
  direct: directTable,
};

function nearestTarget({ position: { balls, cue_ball }, targets }: View): string | undefined {
  const away = (ball: string) => distance(balls[cue_ball] ?? [0, 0], balls[ball] ?? [0, 0]);
  return [...targets].sort((a, b) => away(a) - away(b))[0];
}

export function playPool(title: string, guide: LazyFeature["load"]): Promise<void> {
  const { opening, congratulations, averageMeans } = words;
  const own = { title, opening, congratulations, averageMeans };
  return openMatch(FAMILY, { words: own, verdict, call, firstTarget: nearestTarget, Scoreboard }, guide);
}
