import { useSignal } from "@preact/signals";
import { type SecondScreen as Link, MOST_RUN, type Visit } from "#messages/scoreboard";
import { words } from "#words/scoreboard";
import { words as ui } from "#words/ui";
import { useFetched } from "../../session/fetched";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Stepper } from "../Stepper";
import { type Match, nameOf, press } from "../state/match";
import { actionsOf, KEYS } from "./keys";

interface Closable {
  onClose(): void;
}

export function Help({ match, onClose }: { match: Match } & Closable) {
  return (
    <Dialog title={words.keys.title} closeLabel={ui.close} onClose={onClose}>
      <dl class="key-list">
        {actionsOf(match).map((action) => (
          <div key={action}>
            <dt>{words.actions[action]}</dt>
            <dd>
              {KEYS[action].listed.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="note">{words.keys.remote}</p>
    </Dialog>
  );
}

export function SecondScreen({ table, onClose }: { table: string } & Closable) {
  const query = new URLSearchParams({ origin: location.origin });
  const found = useFetched<Link>(`/api/scoreboards/${table}/second-screen?${query}`);
  return (
    <Dialog title={words.second.title} closeLabel={ui.close} onClose={onClose} class="second-screen">
      <p>{words.second.means}</p>
      {!found && <div class="spinner" />}
      {found?.qr_code && <img src={found.qr_code} alt={words.second.code} />}
      {found && (
        <>
          <a href={found.link} target="_blank" rel="noreferrer">
            {found.link}
          </a>
          <CopyButton text={found.link}>{words.second.copy}</CopyButton>
        </>
      )}
      {found && !found.qr_code && (
        <p class="note">
          {ui.localLink} <code>cuehall --host 0.0.0.0</code>
        </p>
      )}
    </Dialog>
  );
}

export const visitName = ({ people }: Match, turn: number) =>
  words.visit({ name: nameOf(people, turn % 2 ? 1 : 0), inning: Math.floor(turn / 2) + 1 });

export function Correction(props: { match: Match; turn: number; visit: Visit } & Closable) {
  const { match, turn, visit, onClose } = props;
  const [run, foul] = [useSignal(visit.run), useSignal(visit.foul)];
  const save = (event: Event) => {
    event.preventDefault();
    if (run.value !== visit.run || foul.value !== visit.foul)
      press(match, { kind: "correct", turn, run: run.value, foul: foul.value });
    onClose();
  };
  return (
    <Dialog title={visitName(match, turn)} closeLabel={ui.close} onClose={onClose}>
      <form class="correction" onSubmit={save}>
        <Stepper
          label={words.points}
          min={0}
          max={MOST_RUN}
          value={run.value}
          onChange={(to) => (run.value = to)}
        />
        {match.hasFouls && (
          <Button pressed={foul.value} onClick={() => (foul.value = !foul.value)}>
            {words.actions.foul}
          </Button>
        )}
        <p class="note">{words.correctionMeans}</p>
        <Button kind="primary" type="submit">
          {words.save}
        </Button>
      </form>
    </Dialog>
  );
}
