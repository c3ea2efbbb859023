/** The links to training and to what a club uses. */

import { words } from "#words/hall";
import { Icon } from "../ui/Icon";
import type { IconName } from "../ui/icons";

type Tool = [name: keyof typeof words.tools, icon: IconName, href: string];

const TRAINING: Tool[] = [
  ["course", "cap", "/three-cushion?mode=practice&course"],
  ["notebook", "notebook", "/three-cushion?mode=practice&notebook"],
  ["progress", "chart", "/three-cushion?mode=practice&progress"],
  ["camera", "camera", "/three-cushion?camera"],
];
const CLUB: Tool[] = [
  ["scoreboard", "table", "/scoreboard"],
  ["groups", "trophy", "/groups"],
  ["yourData", "devices", "#player"],
];

export function Tools() {
  return (
    <div class="tools">
      <Section title={words.sections.training} tools={TRAINING} />
      <Section title={words.sections.club} tools={CLUB} />
    </div>
  );
}

function Section({ title, tools }: { title: string; tools: Tool[] }) {
  return (
    <section>
      <h2>{title}</h2>
      <div>
        {tools.map(([name, icon, href]) => (
          <div key={name} class="tile">
            <Icon name={icon} />
            <a href={href}>{words.tools[name].name}</a>
            <small>{words.tools[name].text}</small>
          </div>
        ))}
      </div>
    </section>
  );
}
