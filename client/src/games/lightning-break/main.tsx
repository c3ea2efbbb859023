// First, so that each part's own styles come after the shared ones.
import "./style.css";
import { render } from "preact";
import { followKeys } from "../../cueing/keys";
import { followPointers } from "../../cueing/pointer";
import { GraphicsNotice } from "../../scene/GraphicsNotice";
import { Stage } from "../../scene/stage";
import { insist } from "../../session/attempt";
import { mountOverlays } from "../../session/Overlays";
import { pauseWhenAbsent } from "./controls/absence";
import { Hud } from "./hud/Hud";
import { Panels } from "./panels/Panels";
import { Calls } from "./state/calls";
import { Feedback } from "./state/feedback";
import { Game, loadGame } from "./state/game";
import { strokeIn } from "./state/stroke";
import { TableScene } from "./table/scene";

const element = (id: string) => document.getElementById(id) as HTMLElement;
const stage = Stage.open(element("stage"));

if (stage) void play(stage);
else render(<GraphicsNotice stage={null} />, element("hud"));

async function play(stage: Stage): Promise<void> {
  mountOverlays();
  const feedback = new Feedback();
  const [snapshot, career] = await insist(loadGame);
  const game = new Game(snapshot, career);
  const calls = new Calls(game);
  const state = { game, calls, feedback, stroke: strokeIn(game, () => calls.fouls.dismiss()) };
  render(
    <>
      <Hud {...state} stage={stage} />
      <Panels {...state} />
      <GraphicsNotice stage={stage} />
    </>,
    element("hud"),
  );
  game.animator = new TableScene(stage, snapshot.layout, element("table-room"), state);
  followPointers(
    stage,
    element("table-room"),
    state.stroke,
    snapshot.layout.ball_radius,
    () => game.rack.peek().balls.cue,
  );
  followKeys(state.stroke, () => game.pause());
  pauseWhenAbsent(stage, game);
}
