/** The buttons beside the thickness controls. On a phone each is its icon alone. */

import type { Signal } from "@preact/signals";
import { words } from "#words/match";
import { Button, type ButtonProps, IconButton } from "../../ui/Button";
import type { IconName } from "../../ui/icons";
import { usePage, useSession } from "../state/context";
import { toggle, trajectoryIn } from "../state/settings";

export function AidButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return usePage().compact.value ? (
    <IconButton label={label} {...rest} />
  ) : (
    <Button title={label} {...rest}>
      {label}
    </Button>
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
      disabled={!session.mayTakeBack.value}
      onClick={() => session.takeBack()}
    />
  );
}
