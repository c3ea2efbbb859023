import { AnglesButton } from "../controls/Aids";
import { CameraList } from "../hud/Choices";
import { DesktopHud } from "../hud/DesktopHud";
import type { Screens } from "../hud/Hud";
import { Menu } from "../hud/Menu";
import { PhoneHud } from "../hud/PhoneHud";
import { figuresText } from "../phrases";
import { usePage, useSession } from "../state/context";
import { nameOf } from "../state/names";
import { SIDES } from "../state/types";
import { Opener, TrainingLinks } from "../training/links";

function CaromMenu() {
  const session = useSession();
  const view = session.view.value;
  return (
    <Menu
      lists={<CameraList />}
      training={<TrainingLinks />}
      buttons={
        <>
          <Opener name="introduction" />
          {session.aided.value && <AnglesButton />}
        </>
      }
    >
      {view.terms.mode !== "practice" && (
        <div class="pair aside figures">
          {SIDES.map((side) => (
            <p key={side}>
              <bdi>{nameOf(view, side)}</bdi>: {figuresText(view.sheet.tallies[side])}
            </p>
          ))}
        </div>
      )}
    </Menu>
  );
}

export const SCREENS: Screens = {
  Arrangement: (props) => (usePage().compact.value ? <PhoneHud {...props} /> : <DesktopHud {...props} />),
  Menu: CaromMenu,
};
