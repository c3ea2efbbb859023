import { words } from "#words/practice";
import { IconButton } from "../../ui/Button";
import { usePage } from "../state/context";

const FLIPS = [
  ["left_right", "mirror-across"],
  ["top_bottom", "mirror-down"],
] as const;

export function Mirror() {
  const { session } = usePage();
  const mirror = async (flip: (typeof FLIPS)[number][0]) => {
    const stroke = await session.aiming.settle();
    if (stroke) await session.send({ type: "mirror", flip, stroke });
  };
  return (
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
  );
}
