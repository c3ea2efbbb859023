/** The end of Today's practice: what improved, and what comes next. */

import "./course.css";
import type { DaySummary } from "#messages/course";
import { words } from "#words/course";
import { words as practice } from "#words/practice";
import { Button } from "../../ui/Button";
import { familyName } from "../coach/phrases";
import { usePage } from "../state/context";
import { useFetched, utcOffset } from "../state/fetched";
import { isLearnt, lessonTitle, madeIn } from "./phrases";

export function DayEnd({ scored }: { scored: number }) {
  const { navigation, session, settings } = usePage();
  const query = `average=${settings.average.value}&${utcOffset()}`;
  const summary = useFetched<DaySummary>(`/api/tables/${session.table.value.id}/day-summary?${query}`);
  if (!summary) return null;
  const { is_tomorrow, misses, lesson, weakest } = summary.next;
  const gains = gainsIn(summary, scored);
  return (
    <div class="day-end">
      <Part title={words.improved} lines={gains.length ? gains : [words.nothingImproved]} />
      <Part
        title={is_tomorrow ? words.tomorrow : practice.today}
        lines={[
          misses > 0 && words.missesToCome({ misses }),
          lesson && words.lessonToCome({ title: lessonTitle(lesson) }),
          weakest ? words.weakest({ family: familyName(weakest) }) : words.freshToCome,
        ]}
      />
      {!is_tomorrow && (
        <Button kind="primary" onClick={() => navigation.go({ today: "" })}>
          {practice.today}
        </Button>
      )}
    </div>
  );
}

function gainsIn({ scored_before: before, misses, lesson, gains }: DaySummary, scored: number): string[] {
  const ofLesson = lesson && {
    title: lessonTitle(lesson),
    made: madeIn(lesson),
    positions: lesson.made.length,
  };
  return [
    before !== null && scored > before && words.moreThanBefore({ scored, before }),
    misses.scored > 0 && words.missesMade(misses),
    ofLesson && ofLesson.made > 0 && (isLearnt(lesson) ? words.lessonLearnt : words.lessonBegun)(ofLesson),
    ...gains.map(({ family, now, before }) =>
      words.familyGain({ family: familyName(family), ...now, before: before.scored / before.tries }),
    ),
  ].filter((line) => typeof line === "string");
}

function Part({ title, lines }: { title: string; lines: (string | false | null)[] }) {
  return (
    <section>
      <h3>{title}</h3>
      <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>
    </section>
  );
}
