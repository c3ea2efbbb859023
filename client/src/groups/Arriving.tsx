/** What a group's links open: the page to join by, and the one that pairs a tablet. */

import { useState } from "preact/hooks";
import { type Invitation, MOST_LETTERS } from "#messages/groups";
import { words } from "#words/groups";
import { isRefusal, request } from "../net/request";
import { plainName } from "../player/name";
import { attempt } from "../session/attempt";
import { Icon } from "../ui/Icon";
import { formatList } from "../words/format";
import { Form, Heading, Text } from "./parts";
import { go, Link } from "./place";
import { Fetched } from "./server";

export function Join({ secret: key }: { secret: string }) {
  const [name, setName] = useState("");
  const join = async () => {
    const group = await attempt(() => request<string>("/api/groups/join", { key, name: plainName(name) }));
    if (group) go({ group }, "replace");
  };
  return (
    <div class="narrow">
      <Fetched<Invitation> path="/api/groups/invitation" body={{ key: key.slice(0, 64) }}>
        {(group) => (
          <>
            <Heading title={group.name}>
              <p class="aside">{words.join.teachers({ names: formatList(group.teachers) })}</p>
            </Heading>
            <WhoSeesWhat />
            <section class="panel">
              {group.joined ? (
                <>
                  <p>{words.join.already}</p>
                  <Link class="button primary" to={{ group: group.joined }}>
                    {words.join.open}
                  </Link>
                </>
              ) : (
                <Form label={words.join.label} onSubmit={join}>
                  <Text label={words.yourName} most={MOST_LETTERS} value={name} onChange={setName} />
                </Form>
              )}
            </section>
          </>
        )}
      </Fetched>
    </div>
  );
}

export function WhoSeesWhat() {
  const { title, members, teachers, nobody } = words.sight;
  return (
    <section class="panel sight">
      <h2>{title}</h2>
      <p>
        <Icon name="eye" />
        {members}
      </p>
      <p>
        <Icon name="notebook" />
        {teachers}
      </p>
      <p>
        <Icon name="close" />
        {nobody}
      </p>
    </section>
  );
}

/** It waits for a press, so that a program that previews the link does not use it up. */
export function Pair({ secret: key }: { secret: string }) {
  const pair = async () => {
    try {
      await request("/api/groups/pair", { key: key.slice(0, 64) });
    } catch (error) {
      // The try whose answer was lost has used the code. The list of groups shows whether it paired.
      if (!(isRefusal(error) && error.afterLostAnswer)) throw error;
    }
    go({}, "replace");
  };
  return (
    <div class="narrow">
      <Heading title={words.pair.question} />
      <section class="panel">
        <p>{words.pair.means}</p>
        <Form label={words.pair.confirm} onSubmit={() => attempt(pair)} />
      </section>
    </div>
  );
}
