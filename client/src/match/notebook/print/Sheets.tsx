import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { type Card, QUESTIONS } from "#messages/training";
import { words as coach } from "#words/coach";
import { words } from "#words/notebook";
import { words as practice } from "#words/practice";
import { strokeText, wayTitle } from "../../coach/phrases";
import { StrokePictures } from "../../coach/StrokeCard";
import { gameName } from "../../practice/other-games";
import { titleOf } from "../store";

const { sheets } = words;

/** Rows of two, of which three fill a page. A long note makes its row taller, and is never cut. */
export function Sheets({
  cards,
  first,
  name,
  paper,
}: {
  cards: Card[];
  first: number;
  name: string;
  paper: string;
}) {
  const starts = cards.flatMap((_, index) => (index % 2 ? [] : index));
  return (
    <div class={`sheets ${paper}`}>
      {starts.map((start) => (
        <div key={start} class="sheet-row">
          {cards.slice(start, start + 2).map((card, index) => (
            <Diagram key={start + index} card={card} number={first + start + index + 1} name={name} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Diagram({ card, number, name }: { card: Card; number: number; name: string }) {
  const diagram = useMemo(() => `data:image/svg+xml,${encodeURIComponent(card.diagram)}`, [card]);
  return (
    <section>
      <div class="drawn">
        <header>
          <div class="beside-title">
            <bdi>{name}</bdi>
            {card.played && <StrokePictures way={card.played} cueBall={card.position.cue_ball} />}
          </div>
          <h3>{sheets.heading({ number, title: titleOf(card) })}</h3>
        </header>
        <img class="diagram" src={diagram} alt="" />
      </div>
      <div>
        <p class="figures">
          {placesOf(card).map((place) => (
            <Fragment key={place}>
              <span class="place">{place}</span> ·{" "}
            </Fragment>
          ))}
          {gameName(card.position.game)}
        </p>
        {card.qr_code && <img class="code" src={card.qr_code} alt={sheets.code} />}
        <p class="stroke">
          {callText(card)} {playedText(card)}
        </p>
        <p class="note" dir="auto">
          {card.note}
        </p>
        <p class="boxes">
          {Array.from({ length: QUESTIONS }, (_, box) => (
            <span key={box} />
          ))}
        </p>
      </div>
    </section>
  );
}

function callText({ position: { zone, finishing } }: Card): string {
  return finishing ? sheets.finish : zone === "inside" ? sheets.inside : "";
}

function playedText({ played, own_stroke }: Card): string {
  if (!played) return coach.noBest;
  return [
    played.family && `${wayTitle({ ...played, first: played.first ?? "" })}.`,
    strokeText(played.notation),
    own_stroke && sheets.ownStroke,
  ]
    .filter(Boolean)
    .join(" ");
}

function placesOf({ places, position: { cue_ball } }: Card): string[] {
  return Object.entries(places).map(([ball, [along, across]]) =>
    (ball === cue_ball ? sheets.cueBallPlace : sheets.place)({
      ball: sheets.balls[ball as keyof typeof sheets.balls],
      place: practice.place({ along, across }),
    }),
  );
}
