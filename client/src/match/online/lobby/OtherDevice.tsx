import { PlayerKey } from "../../../player/PlayerKey";
import { linkTo } from "../address";

export function OtherDevice() {
  return <PlayerKey beforeReload={() => history.replaceState(null, "", linkTo({ online: "" }))} />;
}
