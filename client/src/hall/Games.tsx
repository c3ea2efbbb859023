/** The games, in two groups. Three have a photograph, and the others a drawing. */

import { words } from "#words/hall";
import { SKETCHES } from "./sketches";
import { TableSketch } from "./TableSketch";

type Drawn = keyof typeof SKETCHES;
type Photographed = Exclude<keyof typeof words.games, Drawn>;

export function Games() {
  return (
    <div class="games">
      <section class="carom">
        <h2>{words.sections.carom}</h2>
        <div class="featured">
          <LargeCard game="three-cushion" />
        </div>
        <div>
          <SmallCard game="four-ball" />
          <SmallCard game="straight-rail" />
          <SmallCard game="one-cushion" />
        </div>
      </section>
      <section class="pool">
        <h2>{words.sections.pool}</h2>
        <div class="featured">
          <LargeCard game="pool-rush" />
          <LargeCard game="lightning-break" />
        </div>
        <div>
          <SmallCard game="eight-ball" query="?mode=versus_ai" />
          <SmallCard game="nine-ball" query="?mode=versus_ai" />
        </div>
      </section>
    </div>
  );
}

function LargeCard({ game }: { game: Photographed }) {
  return (
    <article class={`card ${game}`}>
      <img src={`/pictures/${game}.webp`} alt={words.games[game].picture} width="1280" height="720" />
      <div>
        <Caption game={game} />
        <span class="button primary play" aria-hidden="true">
          {words.play}
        </span>
      </div>
    </article>
  );
}

function SmallCard({ game, query }: { game: Drawn; query?: string }) {
  return (
    <article class="card small">
      <TableSketch {...SKETCHES[game]} />
      <div>
        <Caption game={game} query={query} />
      </div>
    </article>
  );
}

function Caption({ game, query = "" }: { game: Drawn | Photographed; query?: string }) {
  return (
    <>
      <h3>
        <a href={`/${game}${query}`}>{words.games[game].name}</a>
      </h3>
      <p>{words.games[game].text}</p>
    </>
  );
}
