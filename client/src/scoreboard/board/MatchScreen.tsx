import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { NewScoreboard } from "#messages/scoreboard";
import { words } from "#words/scoreboard";
import { words as session } from "#words/session";
import type { RefusalError } from "../../net/request";
import { inWords } from "../../session/attempt";
import { askFirst } from "../../session/guard";
import { Button, type ButtonProps, IconButton } from "../../ui/Button";
import { go, place, unfinished } from "../state/address";
import { gameNamed } from "../state/games";
import { matchAt, useFollowed } from "../state/match";
import { discard, post, refusals, send, unsentOf } from "../state/outbox";
import { TopBar } from "../TopBar";
import { Board } from "./Board";
import { Help, SecondScreen } from "./dialogs";
import { useKeys } from "./keys";
import { Sheet } from "./Sheet";

export function MatchScreen({ table }: { table: string }) {
  const { watch, sheet } = place.value;
  const failure = useFollowed(table);
  const match = matchAt(table, Boolean(watch));
  const dialog = useSignal<"help" | "second" | null>(null);
  const over = Boolean(match?.tally.ending);
  const keeping = Boolean(match?.keeper) && !over && !failure;
  useEffect(() => {
    if (keeping) unfinished.value = table;
    else if ((over || failure) && unfinished.peek() === table) unfinished.value = "";
  }, [keeping, over, failure]);
  useKeys(() => matchAt(table, Boolean(watch)));

  const close = () => (dialog.value = null);
  const refusal = refusals.value[table];
  const showsSheet = over || Boolean(sheet);
  const toggleSheet = () => go({ [watch ? "watch" : "table"]: table, ...(sheet ? {} : { sheet: "1" }) });
  return (
    <div class={`screen ${showsSheet ? "" : "game"}`}>
      <TopBar title={match ? gameNamed(match.terms.game).title : words.title}>
        {match && !over && (
          <Tool icon="grid" label={words.sheet} pressed={showsSheet} onClick={toggleSheet} />
        )}
        {match?.keeper && (
          <>
            <Tool icon="devices" label={words.second.title} onClick={() => (dialog.value = "second")} />
            <IconButton
              kind="quiet"
              icon="help"
              label={words.keys.title}
              class="for-keys"
              onClick={() => (dialog.value = "help")}
            />
          </>
        )}
        {document.fullscreenEnabled && (
          <IconButton kind="quiet" icon="fullscreen" label={words.fullscreen} onClick={toggleFullscreen} />
        )}
        {!watch && !over && <Tool icon="refresh" label={words.newMatch} onClick={leave} />}
      </TopBar>
      {refusal && <Refused table={table} refusal={refusal} />}
      {failure && !refusal && (
        <p class="refused" role="alert">
          {failure.code === "unknown" ? words.noSuchMatch : inWords(failure)}
        </p>
      )}
      {match && (showsSheet ? <Sheet match={match} onNew={watch ? null : leave} /> : <Board match={match} />)}
      {!match && !failure && <div class="spinner" />}
      {dialog.value === "help" && match && <Help match={match} onClose={close} />}
      {dialog.value === "second" && <SecondScreen table={table} onClose={close} />}
    </div>
  );
}

/** Its label is shown where there is room. */
function Tool({ label, ...rest }: ButtonProps & { label: string }) {
  return (
    <Button kind="quiet" class="tool" aria-label={label} title={label} {...rest}>
      <span>{label}</span>
    </Button>
  );
}

/** The match stays under Latest matches, so nothing is lost. */
function leave(): void {
  unfinished.value = "";
  go({});
}

function toggleFullscreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

function Refused({ table, refusal }: { table: string; refusal: RefusalError }) {
  const opening = unsentOf(table)[0]?.opening;
  const keepAsGuests = ({ sides: [white, yellow], ...rest }: NewScoreboard) => {
    const guest = { member: null, me: false };
    post(table, {
      opening: {
        ...rest,
        group: null,
        sides: [
          { ...white, ...guest },
          { ...yellow, ...guest },
        ],
      },
    });
  };
  const giveUp = async () => {
    if (!(await askFirst(words.discard))) return;
    discard(table);
    leave();
  };
  return (
    <div class="refused" role="alert">
      <p>
        <b>{words.notStored}</b> {inWords(refusal)}
      </p>
      <Button onClick={() => send(table)}>{session.retry}</Button>
      {opening?.group && <Button onClick={() => keepAsGuests(opening)}>{words.keepAsGuests}</Button>}
      <Button onClick={giveUp}>{words.discard.confirm}</Button>
    </div>
  );
}
