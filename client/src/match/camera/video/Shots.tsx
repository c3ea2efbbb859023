/** From a video: its shots, each with what was played. */

import type { FunctionComponent } from "preact";
import type { Filmed } from "#messages/camera";
import { words } from "#words/camera";
import { words as placing } from "#words/placing";
import type { Look } from "../../../scene/looks";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { openInPractice } from "../../practice/open";
import { usePage } from "../../state/context";
import type { State } from "../../state/state";
import { FilmDialog } from "./FilmDialog";
import { type Film, filmOf } from "./film";
import { timeText } from "./frames";
import { Played } from "./Played";
import { Views } from "./Views";

/** What a game that has a coach and a notebook adds to each shot. */
export interface Coach {
  Diagnosis: FunctionComponent<{ shot: Filmed }>;
  KeepButton: FunctionComponent<{ shot: Filmed }>;
  start(state: State): void;
}

const SIGNS = { scored: "check", missed: "close", unsure: "help" } as const;
const verdictOf = ({ scores }: Filmed) => (scores === null ? "unsure" : scores ? "scored" : "missed");

export function Shots({ look, coach }: { look: Look; coach?: Coach }) {
  const state = usePage();
  const film = filmOf(state);
  const shot = film.shots.value[film.shown.value];
  return (
    <FilmDialog
      film={film}
      title={words.title}
      intro={<p>{words.means}</p>}
      others={
        <Button icon="camera" onClick={() => state.openDialog("photo")}>
          {placing.photoTitle}
        </Button>
      }
      views={shot && <Views film={film} shot={shot} look={look} />}
      lead={shot && <ShotList film={film} shot={shot} />}
      doubts={shot?.doubts ?? []}
    >
      {shot && (
        <>
          <Played shot={shot} />
          {coach && <coach.Diagnosis key={shot.struck} shot={shot} />}
          <div class="actions with-shot">
            <Button kind="primary" icon="target" onClick={() => openInPractice(state, shot.shot)}>
              {words.practise}
            </Button>
            {coach && <coach.KeepButton shot={shot} />}
          </div>
        </>
      )}
    </FilmDialog>
  );
}

function ShotList({ film, shot }: { film: Film; shot: Filmed }) {
  const titleOf = (each: Filmed, index: number) =>
    `${words.shotAt({ number: index + 1, time: timeText(Math.max(each.struck, 0)) })} ${words.verdicts[verdictOf(each)]}`;
  return (
    <>
      {film.shots.value.length > 1 && (
        <nav class="shot-list figures" aria-label={words.shots}>
          {film.shots.value.map((each, index) => (
            <Button
              key={index}
              icon={SIGNS[verdictOf(each)]}
              aria-label={titleOf(each, index)}
              pressed={each === shot}
              onClick={() => (film.shown.value = index)}
            >
              {index + 1}
            </Button>
          ))}
        </nav>
      )}
      <h3 class={`shot-verdict ${verdictOf(shot)}`} aria-live="polite">
        <Icon name={SIGNS[verdictOf(shot)]} /> {titleOf(shot, film.shown.value)}
      </h3>
    </>
  );
}
