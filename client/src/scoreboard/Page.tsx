import "../ui/style.css";
import "./style.css";
import { computed } from "@preact/signals";
import { render } from "preact";
import { keepScreenOn } from "../browser/wake-lock";
import { mountOverlays } from "../session/Overlays";
import { MatchScreen } from "./board/MatchScreen";
import { Setup } from "./setup/Setup";
import { place } from "./state/address";

const table = computed(() => place.value.watch ?? place.value.table);

function Page() {
  return table.value ? <MatchScreen key={table.value} table={table.value} /> : <Setup />;
}

render(<Page />, document.getElementById("page") as HTMLElement);
mountOverlays({ coversOutages: false });
keepScreenOn(computed(() => Boolean(table.value)));
