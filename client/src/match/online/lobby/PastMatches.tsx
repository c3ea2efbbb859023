import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words as game } from "#words/match";
import { words } from "#words/online";
import { request } from "../../../net/request";
import { attempt } from "../../../session/attempt";
import { Button } from "../../../ui/Button";
import { formatDate, formatNumber } from "../../../words/format";
import { Figure } from "../../hud/Figure";
import { figuresText } from "../../phrases";
import { usePage } from "../../state/context";
import { POCKETS } from "../../state/discipline";
import { GAME } from "../../state/types";
import { dotted, pastMatchText } from "../phrases";
import type { Career } from "../types";

export function PastMatches() {
  const state = usePage();
  const career = useSignal<Career | null>(null);
  useEffect(() => {
    void attempt(async () => (career.value = await request<Career>(`/api/games/${GAME}-online/career`)));
  }, [career, state]);
  if (!career.value) return null;
  const { played, won, average, high_run, matches } = career.value;
  if (played === 0) return <p class="empty">{words.noMatches}</p>;
  return (
    <>
      <div class="career figures">
        <Figure name={words.played} value={played} />
        <Figure name={words.won} value={won} />
        {!POCKETS && <Figure name={game.average} value={formatNumber(average, "fixed3")} />}
        {!POCKETS && <Figure name={game.highRun} value={high_run} />}
      </div>
      <ul class="listing figures">
        {matches.map((match) => (
          <li key={`${match.table} ${match.number}`}>
            <b class={`tag ${match.winner === match.side ? "won" : ""}`}>
              {match.winner === null ? words.drawn : match.winner === match.side ? words.won : words.lost}
            </b>
            <p class="what">
              <b>{pastMatchText(match)}</b>
              <small class="aside">
                {dotted([!POCKETS && figuresText(match.tallies[match.side]), formatDate(1000 * match.at)])}
              </small>
            </p>
            {match.tallies.some(({ shots }) => shots > 0) && (
              <Button icon="bulb" onClick={() => state.navigation.go({ replay: match.replay, review: "1" })}>
                {words.review}
              </Button>
            )}
            <Button icon="play" onClick={() => state.navigation.go({ replay: match.replay })}>
              {words.watchAgain}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
