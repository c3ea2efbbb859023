/** A teacher's links: the one to join by, and the one that pairs a tablet. */

import { useEffect, useState } from "preact/hooks";
import { type Group, type GroupLink, type Member, PAIRING_MINUTES } from "#messages/groups";
import { words } from "#words/groups";
import { words as ui } from "#words/ui";
import { request } from "../../net/request";
import { attempt } from "../../session/attempt";
import { Button, IconButton } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { agrees } from "../parts";
import { change, Fetched } from "../server";

/** A teacher who shows a code watches for those who scan it. */
export const WATCHING_MS = 4000;
const ORIGIN = new URLSearchParams({ origin: location.origin });
const { link: text, pair } = words;

function Code({ link }: { link: GroupLink }) {
  return (
    <>
      {link.qr_code ? (
        <img class="code" src={link.qr_code} alt={text.code} />
      ) : (
        <p class="aside">
          {ui.localLink} <code>cuehall --host 0.0.0.0</code>
        </p>
      )}
      <code class="address">{link.address}</code>
      <CopyButton text={link.address}>{text.copy}</CopyButton>
    </>
  );
}

export function Invite({ group }: { group: Group }) {
  const path = `/api/groups/${group.id}/link`;
  const withdraw = async () => {
    if (await agrees(text.withdrawAsk, text.withdrawMeans, text.withdraw))
      await change(path, { shared: false });
  };
  return (
    <section class="panel">
      <h2>{text.title}</h2>
      <Fetched<GroupLink | null> path={`${path}?${ORIGIN}`}>
        {(link) => (
          <>
            <p class="aside">{link ? text.means : text.none}</p>
            {link && <Code link={link} />}
            <Button
              kind={link ? "quiet" : "primary"}
              onClick={link ? withdraw : () => change(path, { shared: true })}
            >
              {link ? text.withdraw : text.make}
            </Button>
          </>
        )}
      </Fetched>
    </section>
  );
}

export function Tablets({ group }: { group: Group }) {
  return (
    <section class="panel">
      <h2>{pair.title}</h2>
      <p class="aside">{pair.means}</p>
      <Fetched<Member[]> path={`/api/groups/${group.id}/tablets`} everyMs={WATCHING_MS}>
        {(tablets) => <Pairing group={group} tablets={tablets} />}
      </Fetched>
    </section>
  );
}

function Pairing({ group, tablets }: { group: Group; tablets: Member[] }) {
  const [link, setLink] = useState<GroupLink | null>(null);
  useEffect(() => setLink(null), [tablets.length]);
  const begin = async () => {
    const names = [...tablets, null].map((_, index) => pair.name({ number: index + 1 }));
    const name = names.find((free) => tablets.every((tablet) => tablet.name !== free));
    setLink(await attempt(() => request<GroupLink>(`/api/groups/${group.id}/tablets?${ORIGIN}`, { name })));
  };
  const unpair = async (tablet: Member) => {
    if (await agrees(words.members.removeAsk(tablet), pair.removeMeans, words.remove))
      await change(`/api/groups/${group.id}/members/${tablet.id}/remove`);
  };
  return (
    <>
      {tablets.length > 0 && (
        <ul class="rows">
          {tablets.map((tablet) => (
            <li key={tablet.id}>
              <b class="grow">{tablet.name}</b>
              <IconButton
                kind="quiet"
                icon="trash"
                label={words.removeNamed(tablet)}
                onClick={() => unpair(tablet)}
              />
            </li>
          ))}
        </ul>
      )}
      <Button icon="devices" onClick={begin}>
        {pair.label}
      </Button>
      {link && (
        <Dialog title={pair.label} closeLabel={ui.close} onClose={() => setLink(null)}>
          <p>{pair.how({ minutes: PAIRING_MINUTES })}</p>
          <Code link={link} />
        </Dialog>
      )}
    </>
  );
}
