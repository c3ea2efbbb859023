import type { Feature } from "../state/state";
import { SYSTEMS } from "../state/types";
import { chaptersWith, type OwnChapters } from "./contents";
import { Families } from "./Families";
import { Guide } from "./Guide";
import { SystemLesson } from "./SystemLesson";

function Lesson({ chapter, at }: { chapter: string; at: number }) {
  const system = SYSTEMS.find((each) => each === chapter);
  if (system) return at === 0 ? <SystemLesson name={system} /> : null;
  return chapter === "families" ? <Families /> : null;
}

export function guideWith(own: OwnChapters): Feature {
  const chapters = chaptersWith(own);
  return { dialogs: { guide: () => <Guide chapters={chapters} Inset={Lesson} /> } };
}
