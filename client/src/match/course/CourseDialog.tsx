import "./course.css";
import { useEffect, useRef } from "preact/hooks";
import { type Course, LEVELS, type LessonCard } from "#messages/course";
import { words } from "#words/course";
import { words as game } from "#words/match";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { startQuiz } from "../quiz/start";
import { usePage } from "../state/context";
import { OF_GAME } from "../state/discipline";
import { useFetched } from "../state/fetched";
import { MiniShot, MiniTable } from "../table/MiniTable";
import { isLearnt, lessonTitle, madeIn } from "./phrases";
import { study } from "./study";

export function CourseDialog() {
  const state = usePage();
  const course = useFetched<Course>(`/api/course?${OF_GAME}&average=${state.settings.average.value}`);
  const lessons = course?.lessons ?? [];
  const next = lessons.find(({ id }) => id === course?.next);
  const levels = [...new Set(lessons.map(({ level }) => level))];
  return (
    <Dialog class="course gallery" title={words.title} closeLabel={game.close} onClose={state.closeDialog}>
      <header>
        <p class="aside">{course && !next ? words.finished : words.means}</p>
        {next && (
          <Button kind="primary" onClick={() => study(state, next.id)}>
            {words.nextLesson({ title: lessonTitle(next) })}
          </Button>
        )}
      </header>
      {levels.map((level) => {
        const own = lessons.filter((lesson) => lesson.level === level);
        const average = LEVELS[level - 1] ?? 0;
        return [
          <h3 key={level}>
            {levels.length > 1 ? words.levelUpTo({ level, average }) : words.level({ level })}{" "}
            <small>{words.learnt({ learnt: own.filter(isLearnt).length, lessons: own.length })}</small>
          </h3>,
          ...own.map((lesson) => <Card key={lesson.id} lesson={lesson} isNext={lesson === next} />),
        ];
      })}
    </Dialog>
  );
}

function Card({ lesson, isNext }: { lesson: LessonCard; isNext: boolean }) {
  const state = usePage();
  const { id, made, sketch } = lesson;
  const card = useRef<HTMLElement>(null);
  const isOpen = state.navigation.address.value.lesson === id;
  useEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <article ref={card} class={isNext ? "next" : ""}>
      <MiniTable>
        <MiniShot {...sketch} />
      </MiniTable>
      <button type="button" onClick={() => study(state, id)}>
        {lessonTitle(lesson)}
      </button>
      <footer class="row">
        <output class={`figures ${isLearnt(lesson) ? "learnt" : ""}`}>
          {isLearnt(lesson) && <Icon name="check" />}
          {made.every((each) => each === null)
            ? words.notTried
            : words.made({ made: madeIn(lesson), positions: made.length })}
        </output>
        <IconButton
          icon="bullseye"
          label={words.testLesson}
          onClick={() => startQuiz(state, { source: "lesson", lesson: id })}
        />
      </footer>
    </article>
  );
}
