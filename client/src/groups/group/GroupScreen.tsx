import type { Group } from "#messages/groups";
import { words } from "#words/groups";
import { SaveOffer } from "../../player/SaveOffer";
import { WaitingResults } from "../../scoreboard/record/RealRecord";
import { Icon } from "../../ui/Icon";
import { HomeworkList } from "../homework/HomeworkList";
import { Heading } from "../parts";
import { Link, place } from "../place";
import { refresh } from "../server";
import { Matches } from "./Matches";
import { Members } from "./Members";
import { Settings } from "./Settings";
import { StandingsTab } from "./Standings";
import { Tables } from "./Tables";

const TABS = {
  homework: HomeworkList,
  standings: StandingsTab,
  matches: Matches,
  members: Members,
  tables: Tables,
  settings: Settings,
};
const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function GroupScreen({ group }: { group: Group }) {
  const open = NAMES.find((name) => name === place.value.tab) ?? "homework";
  const Tab = TABS[open];
  return (
    <>
      <Heading title={group.name}>
        <a class="button" href={`/scoreboard?group=${group.id}`}>
          <Icon name="trophy" />
          {words.scoreboard}
        </a>
      </Heading>
      <WaitingResults onChange={refresh} />
      <nav class="tabs">
        {NAMES.map((tab) => (
          <Link key={tab} class="button quiet" to={{ group: group.id, tab }} current={tab === open}>
            {words.tabs[tab]}
          </Link>
        ))}
      </nav>
      <Tab group={group} />
      <SaveOffer />
    </>
  );
}
