import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Habits as Found } from "#messages/training";
import { words } from "#words/progress";
import { Button } from "../../ui/Button";
import { familyName } from "../coach/phrases";
import { startQuiz } from "../quiz/start";
import { abortable, think } from "../state/consult";
import { usePage } from "../state/context";
import { OF_GAME } from "../state/discipline";

/** The mistakes that keep coming back. Each request names a few more, until none is waiting. */
export function Habits({ version }: { version: number }) {
  const state = usePage();
  const answer = useSignal<Found | null>(null);
  useEffect(
    () =>
      abortable(async (signal) => {
        const path = `/api/progress/habits?${OF_GAME}&average=${state.settings.average.peek()}`;
        do answer.value = await think<Found>(path, {}, signal);
        while (answer.peek()?.waiting);
      }),
    [version],
  );
  const found = answer.value;
  const { habits } = words;
  return (
    <section aria-busy={Boolean(found?.waiting)}>
      <h3>{habits.title}</h3>
      {found?.habits.map(({ family, mistake, times, misses }) => {
        const text = habits.habit({ times, misses, mistake: habits.mistakes[mistake] });
        return (
          <div key={`${family} ${mistake}`} class="row weakest">
            <span>{family ? habits.ofFamily({ family: familyName(family), habit: text }) : text}</span>
            {family && (
              <Button onClick={() => startQuiz(state, { source: "family", family })}>
                {habits.practise}
              </Button>
            )}
          </div>
        );
      })}
      {found && <p class="aside">{noteOn(found)}</p>}
    </section>
  );
}

function noteOn({ habits, misses, waiting, needed }: Found): string {
  if (waiting) return words.habits.looking({ misses, all: misses + waiting });
  if (needed) return words.habits.tooFew({ needed });
  return habits.length > 0 ? words.habits.means : words.habits.none;
}
