/** The choice of server. Another hall has its own page, rooms and players. */

import { words } from "#words/online";
import { toast } from "../../../session/toast";
import { Button, IconButton } from "../../../ui/Button";
import { usePage } from "../../state/context";
import { linkTo, originOf } from "../address";
import { onlineOf } from "../settings";
import type { Server } from "../types";

const ADD = "add";

const lobbyAt = (origin: string) => linkTo({ online: "" }, origin);
const hostOf = (origin: string) => new URL(origin).host;

export function ServerList({ listed, onAdd }: { listed: Server[]; onAdd: () => void }) {
  const { ownServers } = onlineOf(usePage());
  const own = ownServers.value.filter((url) => !listed.some((server) => server.url === url));
  const others = [...listed, ...own.map((url) => ({ name: hostOf(url), url }))];
  const choose = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    if (list.value === ADD) onAdd();
    else if (list.value) location.assign(lobbyAt(list.value));
    list.value = "";
  };
  return (
    <label class="stacked">
      <small>{words.server}</small>
      <select class="field" onChange={choose}>
        <option value="">{words.thisServer({ host: location.host })}</option>
        {others.map(({ name, url }) => (
          <option key={url} value={url}>
            {name}
          </option>
        ))}
        <option value={ADD}>{words.addServer}</option>
      </select>
    </label>
  );
}

export function OwnServers() {
  const { ownServers } = onlineOf(usePage());
  const without = (url: string) => ownServers.peek().filter((other) => other !== url);
  const add = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const url = originOf(String(new FormData(form).get("address")));
    if (!url) return toast({ text: words.badAddress });
    ownServers.value = [...without(url), url];
    form.reset();
  };
  return (
    <>
      <form class="entry" onSubmit={add}>
        <input
          class="field"
          name="address"
          inputMode="url"
          autocapitalize="none"
          required
          aria-label={words.address}
          placeholder={words.address}
        />
        <Button kind="primary" type="submit">
          {words.add}
        </Button>
      </form>
      <ul class="listing">
        {ownServers.value.map((url) => (
          <li key={url}>
            <b class="what">{hostOf(url)}</b>
            <a class="button" href={lobbyAt(url)}>
              {words.open}
            </a>
            <IconButton
              icon="close"
              label={words.forget({ host: hostOf(url) })}
              onClick={() => (ownServers.value = without(url))}
            />
          </li>
        ))}
      </ul>
      <p class="aside">{words.serversMean}</p>
    </>
  );
}
