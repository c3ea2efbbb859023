/** The buttons beside the thickness controls. On a phone each is its icon alone. */

import type { Signal } from "@preact/signals";
import { words } from "#words/match";
import { Button, type ButtonProps, IconButton } from "../../ui/Button";
import type { IconName } from "../../ui/icons";
import { usePage, useSession } from "../state/context";
import { toggle, trajectoryIn } from "../state/settings";
import type { Topic } from "./explain/Explained";

type AidProps = ButtonProps & { icon: IconName; label: string; explain?: Topic };

export function AidButton({ label, explain, ...rest }: AidProps) {
  const props = { title: explain ? undefined : label, "data-explain": explain, ...rest };
  return usePage().compact.value ? (
    <IconButton label={label} {...props} />
  ) : (
    <Button {...props}>{label}</Button>
  );
}

function useTrajectory(): Signal<boolean> {
  const { settings, session } = usePage();
  return trajectoryIn(settings, session.mode.value);
}

/** It switches Trajectory in the present mode, unless it is given another `setting`. */
export function TrajectoryButton({ setting }: { setting?: Signal<boolean> }) {
  const present = useTrajectory();
  const trajectory = setting ?? present;
  return (
    <AidButton
      icon="eye"
      label={words.trajectory}
      explain="trajectory"
      pressed={trajectory.value}
      onClick={() => toggle(trajectory)}
    />
  );
}

export function AnglesButton() {
  const { angles } = usePage().settings;
  const trajectory = useTrajectory();
  return (
    <Button
      icon="set-square"
      data-explain="angles"
      pressed={angles.value && trajectory.value}
      disabled={!trajectory.value}
      onClick={() => toggle(angles)}
    >
      {words.angles}
    </Button>
  );
}

export function ReplayButton() {
  const session = useSession();
  if (["online", "quiz"].includes(session.mode.value)) return null;
  return (
    <AidButton
      icon="replay"
      label={words.replay}
      explain="replay"
      disabled={!session.mayTakeBack.value}
      onClick={() => session.takeBack()}
    />
  );
}
