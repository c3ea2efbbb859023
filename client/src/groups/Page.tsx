import { render } from "preact";
import type { Group } from "#messages/groups";
import { words } from "#words/groups";
import { mountOverlays } from "../session/Overlays";
import { LanguageSelect } from "../ui/LanguageSelect";
import { Join, Pair } from "./Arriving";
import { GroupScreen } from "./group/GroupScreen";
import { Home } from "./Home";
import { HomeworkScreen } from "./homework/HomeworkScreen";
import { Link, place } from "./place";
import { Fetched } from "./server";

function Screen() {
  const { join, pair, homework, group } = place.value;
  if (join !== undefined) return <Join key={join} secret={join} />;
  if (pair !== undefined) return <Pair secret={pair} />;
  return (
    <Fetched<Group[]> path="/api/groups">
      {(groups) => {
        if (homework) return <HomeworkScreen key={homework} id={homework} groups={groups} />;
        const open = groups.find(({ id, role }) => id === group && role !== "tablet");
        return open ? <GroupScreen key={open.id} group={open} /> : <Home groups={groups} />;
      }}
    </Fetched>
  );
}

const root = document.body.appendChild(document.createElement("div"));
render(
  <>
    <header class="top">
      <a class="button quiet" href="/">
        <img src="/icon.svg" alt="" width="28" height="28" />
        cuehall
      </a>
      <Link class="button quiet" to={{}}>
        {words.title}
      </Link>
      <LanguageSelect />
    </header>
    <main>
      <div class="screen">
        <Screen />
      </div>
    </main>
  </>,
  root,
);
mountOverlays();
