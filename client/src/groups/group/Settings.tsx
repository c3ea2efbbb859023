import { useState } from "preact/hooks";
import { type Group, MOST_LETTERS, MOST_TITLE } from "#messages/groups";
import { words } from "#words/groups";
import { plainName } from "../../player/name";
import { toast } from "../../session/toast";
import { Button } from "../../ui/Button";
import { formatDate } from "../../words/format";
import { agrees, Form, Labelled, Text } from "../parts";
import { go } from "../place";
import { change } from "../server";

const { settings: text } = words;
const MONTHS = Array.from({ length: 12 }, (_, index) => new Date(2000, index, 15));

export function Settings({ group }: { group: Group }) {
  const path = `/api/groups/${group.id}`;
  const [ownName, setOwnName] = useState(group.own_name);
  const [name, setName] = useState(group.name);
  const [season_month, setMonth] = useState(group.season_month);
  const save = async (part: string, body: object) => {
    if (await change(`${path}/${part}`, body)) toast({ text: words.saved, tone: "plain" });
  };
  const end = async (how: "leave" | "delete") => {
    const { ask, means, label } = text[how];
    if ((await agrees(ask, means, label)) && (await change(`${path}/${how}`))) go({}, "replace");
  };
  return (
    <div class="cards">
      <section class="panel">
        <Form label={words.save} onSubmit={() => save("name", { name: plainName(ownName) })}>
          <Text label={words.yourName} most={MOST_LETTERS} value={ownName} onChange={setOwnName} />
        </Form>
        <Button class="danger" onClick={() => end("leave")}>
          {text.leave.label}
        </Button>
      </section>
      {group.role === "teacher" && (
        <section class="panel">
          <Form label={words.save} onSubmit={() => save("settings", { name, season_month })}>
            <Text label={words.groupName} most={MOST_TITLE} value={name} onChange={setName} />
            <Labelled label={text.seasonBegins}>
              <select
                class="field"
                value={season_month}
                onChange={(event) => setMonth(Number(event.currentTarget.value))}
              >
                {MONTHS.map((month, index) => (
                  <option key={month} value={index + 1}>
                    {formatDate(month, { month: "long" })}
                  </option>
                ))}
              </select>
            </Labelled>
          </Form>
          <Button class="danger" onClick={() => end("delete")}>
            {text.delete.label}
          </Button>
        </section>
      )}
    </div>
  );
}
