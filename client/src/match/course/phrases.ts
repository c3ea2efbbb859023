import type { LessonName, LessonResult, Move, Teaching } from "#messages/course";
import { words } from "#words/course";
import { words as game } from "#words/match";
import { familyName } from "../coach/phrases";
import { ballName } from "../phrases";

export const lessonTitle = ({ family, topic }: Omit<LessonName, "id">) =>
  topic === "standard"
    ? familyName(family)
    : words.lessonTitle({ family: familyName(family), topic: words.topics[topic].title });

/** The first lesson of a family explains the family, and the others what sets them apart. */
export const ideaText = ({ family, topic, is_first }: Teaching) =>
  [is_first && words.families[family], topic !== "standard" && words.topics[topic].text]
    .filter(Boolean)
    .join(" ");

export const moveText = ({ ball, direction }: Move) => words.moved({ ball: ballName(ball), direction });

export const changeText = ({ changes }: Move) =>
  changes.length
    ? words.change({ changes: changes.map((change) => words.changes[change]).join(game.comma) })
    : words.noChange;

export const madeIn = ({ made }: LessonResult) => made.filter(Boolean).length;

export const isLearnt = ({ made }: LessonResult) => made.every(Boolean);
