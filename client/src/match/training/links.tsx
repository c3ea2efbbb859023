/** The ways into training, which every mode offers. What they open is fetched on first use. */

import { words as hud } from "#words/hud";
import { words } from "#words/practice";
import { Button } from "../../ui/Button";
import { usePage } from "../state/context";
import type { State } from "../state/state";

const TRAINING = {
  today: ["clock", words.today],
  course: ["cap", words.course],
  drills: ["books", words.drills],
  quiz: ["bullseye", words.testMe],
  notebook: ["notebook", words.notebook],
  progress: ["chart", words.progress],
  photo: ["camera", words.fromPhoto],
  video: ["video", words.fromVideo],
} as const;

export const OPENERS = {
  ...TRAINING,
  introduction: ["play", hud.introduction],
  share: ["link", words.share],
  keep: ["bookmark", words.keep],
  "my-table": ["table", words.myTable],
  places: ["grid", words.places],
} as const;

export const TRAINING_NAMES = Object.keys(TRAINING) as (keyof typeof TRAINING)[];

/** Every other name is that of a dialog. */
export function open({ navigation, session, openDialog }: State, name: keyof typeof OPENERS): void {
  if (name === "introduction") void navigation.go({ mode: "practice", introduction: session.mode.peek() });
  else if (name === "today") void navigation.go({ today: "" });
  else openDialog(name);
}

export function Opener({ name }: { name: keyof typeof OPENERS }) {
  const state = usePage();
  const [icon, label] = OPENERS[name];
  return (
    <Button icon={icon} onClick={() => open(state, name)}>
      {label}
    </Button>
  );
}

/** For the phone's menu. */
export function TrainingLinks() {
  return (
    <section class="training-links">
      <h3>{hud.training}</h3>
      {TRAINING_NAMES.map((name) => (
        <Opener key={name} name={name} />
      ))}
    </section>
  );
}
