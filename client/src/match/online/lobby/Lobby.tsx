import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words as game } from "#words/match";
import { words } from "#words/online";
import { request } from "../../../net/request";
import { tellRefusal } from "../../../session/attempt";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Segmented } from "../../../ui/Segmented";
import { usePage } from "../../state/context";
import { DISCIPLINE } from "../../state/discipline";
import { NameField } from "../NameField";
import { goToRoom } from "../room-table";
import type { Reception } from "../types";
import { CreateRoom } from "./CreateRoom";
import { JoinRoom } from "./JoinRoom";
import { OtherDevice } from "./OtherDevice";
import { PastMatches } from "./PastMatches";
import { OwnServers, ServerList } from "./Servers";

const PANELS = {
  join: JoinRoom,
  create: CreateRoom,
  past: PastMatches,
  device: OtherDevice,
  servers: OwnServers,
};
type Panel = keyof typeof PANELS;
const TABS = ["join", "create", "past", "device"] as const;

export function Lobby() {
  const state = usePage();
  const { closeDialog } = state;
  const panel = useSignal<Panel>("join");
  const reception = useSignal<Reception>({ servers: [], seats_in: [] });
  useEffect(() => {
    request<Reception>(`/api/lobby?game=${DISCIPLINE.name}`).then(
      (answer) => (reception.value = answer),
      tellRefusal,
    );
  }, [reception]);
  const turnTo = (next: Panel) => (panel.value = next);
  const Shown = PANELS[panel.value];
  return (
    <Dialog class="lobby" title={game.modes.online} closeLabel={game.close} onClose={closeDialog}>
      <div class="pair">
        <ServerList listed={reception.value.servers} onAdd={() => turnTo("servers")} />
        <NameField />
      </div>
      <Segmented<Panel>
        class="tabs"
        label={words.lobby}
        options={TABS.map((value) => ({ value, label: words.tabs[value] }))}
        value={panel.value}
        onChange={turnTo}
      />
      <div class="panel">
        {panel.value === "join" &&
          reception.value.seats_in.map((code) => (
            <Button key={code} kind="primary" onClick={() => goToRoom(state, code)}>
              {words.returnTo({ code })}
            </Button>
          ))}
        <Shown />
      </div>
    </Dialog>
  );
}
