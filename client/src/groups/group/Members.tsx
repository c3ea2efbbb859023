import { useState } from "preact/hooks";
import type { Group, Member } from "#messages/groups";
import { words } from "#words/groups";
import { Button, IconButton } from "../../ui/Button";
import { WhoSeesWhat } from "../Arriving";
import { agrees, Gradually } from "../parts";
import { change, Fetched } from "../server";
import { Invite, Tablets, WATCHING_MS } from "./Links";

const { members: text } = words;
const SEARCH_FROM = 20;

export function Members({ group }: { group: Group }) {
  const teaches = group.role === "teacher";
  return (
    <div class="columns">
      <Fetched<Member[]> path={`/api/groups/${group.id}/members`} everyMs={teaches ? WATCHING_MS : 0}>
        {(members) => <List group={group} members={members} />}
      </Fetched>
      <div class="stack beside">
        {teaches ? (
          <>
            <Invite group={group} />
            <Tablets group={group} />
          </>
        ) : (
          <WhoSeesWhat />
        )}
      </div>
    </div>
  );
}

function List({ group, members }: { group: Group; members: Member[] }) {
  const [search, setSearch] = useState("");
  const found = members.filter(({ name }) => name.toLocaleLowerCase().includes(search.toLocaleLowerCase()));
  return (
    <section class="panel">
      <h2>{text.count({ count: members.length })}</h2>
      {(search || members.length > SEARCH_FROM) && (
        <input
          class="field"
          type="search"
          aria-label={text.search}
          placeholder={text.search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <Gradually items={found}>
        {(shown) => (
          <ul class="rows">
            {shown.map((member) => (
              <li key={member.id}>
                <span class="grow">
                  <b>
                    <bdi>{member.name}</bdi>{" "}
                    {member.role === "teacher" && <span class="tag">{text.teacher}</span>}
                  </b>
                </span>
                {group.role === "teacher" && member.id !== group.own_id && (
                  <Actions group={group} member={member} />
                )}
              </li>
            ))}
          </ul>
        )}
      </Gradually>
    </section>
  );
}

function Actions({ group, member }: { group: Group; member: Member }) {
  const path = `/api/groups/${group.id}/members/${member.id}`;
  const teacher = member.role !== "teacher";
  const changeRole = async () => {
    if (!teacher || (await agrees(text.promoteAsk(member), text.promoteMeans, text.promote)))
      await change(`${path}/role`, { teacher });
  };
  const remove = async () => {
    if (await agrees(text.removeAsk(member), text.removeMeans, words.remove)) await change(`${path}/remove`);
  };
  return (
    <>
      <Button kind="quiet" onClick={changeRole}>
        {teacher ? text.promote : text.demote}
      </Button>
      <IconButton kind="quiet" icon="trash" label={words.removeNamed(member)} onClick={remove} />
    </>
  );
}
