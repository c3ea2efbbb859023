/** The course: the list of lessons, and a lesson's positions in Free Practice. */

import type { Feature } from "../state/state";
import { CourseDialog } from "./CourseDialog";
import { LessonBar } from "./LessonBar";
import { followLesson } from "./study";

export default {
  slots: { advice: LessonBar },
  dialogs: { course: CourseDialog },
  start: followLesson,
} satisfies Feature;
