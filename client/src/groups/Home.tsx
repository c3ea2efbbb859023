import { useState } from "preact/hooks";
import { type Group, MOST_LETTERS, MOST_TITLE, type NewGroup } from "#messages/groups";
import { words } from "#words/groups";
import { randomId } from "../net/player";
import { request } from "../net/request";
import { plainName } from "../player/name";
import { attempt } from "../session/attempt";
import { Icon } from "../ui/Icon";
import { Form, Heading, Text } from "./parts";
import { go, Link } from "./place";
import { refresh } from "./server";

export function Home({ groups: all }: { groups: Group[] }) {
  const groups = all.filter(({ role }) => role !== "tablet");
  if (all.length > 0 && groups.length === 0) return <Paired groups={all} />;
  return (
    <>
      <Heading title={words.title}>
        <p class="aside">{words.home.means}</p>
      </Heading>
      <div class="columns">
        {groups.length === 0 ? (
          <p class="empty">{words.home.none}</p>
        ) : (
          <ul class="rows panel">
            {groups.map(({ id, name, role, own_name }) => (
              <li key={id}>
                <Link class="grow" to={{ group: id }}>
                  <b dir="auto">{name}</b>
                  <small dir="auto">{own_name}</small>
                </Link>
                {role === "teacher" && <span class="tag">{words.members.teacher}</span>}
                <Icon name="onward" />
              </li>
            ))}
          </ul>
        )}
        <Create ownName={groups.at(-1)?.own_name ?? ""} />
      </div>
    </>
  );
}

function Create({ ownName }: { ownName: string }) {
  const [draft, setDraft] = useState<NewGroup>(() => ({ key: randomId(), name: "", teacher: ownName }));
  const create = async () => {
    const wanted = { ...draft, teacher: plainName(draft.teacher) };
    const group = await attempt(() => request<string>("/api/groups", wanted));
    if (group) go({ group, tab: "members" });
    refresh();
  };
  return (
    <section class="panel">
      <h2>{words.home.new}</h2>
      <Form label={words.home.create} onSubmit={create}>
        <Text
          label={words.groupName}
          most={MOST_TITLE}
          value={draft.name}
          onChange={(name) => setDraft({ ...draft, name })}
        />
        <Text
          label={words.yourName}
          most={MOST_LETTERS}
          value={draft.teacher}
          onChange={(teacher) => setDraft({ ...draft, teacher })}
        />
        <p class="aside">{words.home.youTeach}</p>
      </Form>
    </section>
  );
}

function Paired({ groups }: { groups: Group[] }) {
  return (
    <div class="narrow">
      <Heading title={words.pair.done} />
      {groups.map(({ id, name }) => (
        <section key={id} class="panel">
          <h2 dir="auto">{name}</h2>
          <p class="aside">{words.pair.means}</p>
          <a class="button primary" href={`/scoreboard?group=${id}`}>
            {words.scoreboard}
          </a>
        </section>
      ))}
    </div>
  );
}
