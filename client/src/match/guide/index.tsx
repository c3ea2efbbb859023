import type { Feature } from "../state/state";
import { chaptersWith, type OwnChapters } from "./contents";
import { Guide } from "./Guide";

export function guideWith(own: OwnChapters): Feature {
  const chapters = chaptersWith(own);
  return { dialogs: { guide: () => <Guide chapters={chapters} /> } };
}
