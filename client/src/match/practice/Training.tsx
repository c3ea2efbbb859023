/** The ways into training. What they open is fetched on first use. */

import { words } from "#words/practice";
import { Button, IconButton } from "../../ui/Button";
import { usePage } from "../state/context";

const OPENERS = {
  drills: ["books", words.drills],
  share: ["link", words.share],
  course: ["books", words.course],
  keep: ["bookmark", words.keep],
  notebook: ["notebook", words.notebook],
  quiz: ["bullseye", words.testMe],
  progress: ["chart", words.progress],
  photo: ["camera", words.fromPhoto],
  "my-table": ["table", words.myTable],
  places: ["grid", words.places],
} as const;
const FLIPS = [
  ["left_right", "mirror-across"],
  ["top_bottom", "mirror-down"],
] as const;

export function Opener({ dialog }: { dialog: keyof typeof OPENERS }) {
  const { openDialog } = usePage();
  const [icon, label] = OPENERS[dialog];
  return (
    <Button icon={icon} onClick={() => openDialog(dialog)}>
      {label}
    </Button>
  );
}

function TodayButton() {
  const { navigation } = usePage();
  return (
    <Button icon="clock" onClick={() => navigation.go({ today: "" })}>
      {words.today}
    </Button>
  );
}

export function Training() {
  return (
    <div class="two">
      <TodayButton />
      <Opener dialog="course" />
      <Opener dialog="photo" />
      <Opener dialog="my-table" />
      <Opener dialog="keep" />
      <Opener dialog="notebook" />
      <Opener dialog="quiz" />
      <Opener dialog="progress" />
    </div>
  );
}

export function Placing() {
  const { session } = usePage();
  const mirror = async (flip: (typeof FLIPS)[number][0]) => {
    const stroke = await session.aiming.settle();
    if (stroke) await session.send({ type: "mirror", flip, stroke });
  };
  return (
    <div class="two">
      <Opener dialog="places" />
      <div class="mirror row">
        <span>{words.mirror}</span>
        {FLIPS.map(([flip, icon]) => (
          <IconButton
            key={flip}
            icon={icon}
            label={words.flips[flip]}
            disabled={!session.myTurn.value}
            onClick={() => mirror(flip)}
          />
        ))}
      </div>
    </div>
  );
}

export function MenuButtons() {
  return (
    <>
      <Opener dialog="drills" />
      <TodayButton />
      <Opener dialog="course" />
      <Opener dialog="notebook" />
      <Opener dialog="quiz" />
      <Opener dialog="progress" />
    </>
  );
}
