import type { Career } from "#messages/lightning-break";
import { words } from "#words/lightning-break";
import { Bolt } from "../../../cueing/Bolt";
import { Icon } from "../../../ui/Icon";
import { needText, progressText } from "../phrases";

/** The player's rank, and what the next one needs. */
export function Standing({ career, promoted = false }: { career: Career; promoted?: boolean }) {
  const { rank, ranks, next_rank: next, needs } = career;
  return (
    <section class={promoted ? "standing promoted" : "standing"}>
      <div class="rank">
        <h3>
          <small>{promoted ? words.result.promoted : words.records.rank}</small> {words.ranks[rank]}
        </h3>
        <span class="ladder">
          {ranks.map((step, index) => (
            <span key={step} class={index <= ranks.indexOf(rank) ? "lit" : ""} title={words.ranks[step]}>
              <Bolt />
            </span>
          ))}
        </span>
      </div>
      <p>{next ? words.records.next({ rank: words.ranks[next] }) : words.records.top}</p>
      <ul class="needs figures">
        {needs.map((need) => (
          <li
            key={need.measure}
            class={need.progress === 1 ? "met" : ""}
            style={{ "--progress": need.progress }}
          >
            {needText(need)}
            {need.progress === 1 ? (
              <span role="img" aria-label={words.records.met}>
                <Icon name="check" />
              </span>
            ) : (
              <span>{progressText(need)}</span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
