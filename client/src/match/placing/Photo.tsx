import { useSignal } from "@preact/signals";
import type { Doubt, Placed } from "#messages/training";
import { words as camera } from "#words/camera";
import { words as game } from "#words/match";
import { words } from "#words/placing";
import { request } from "../../net/request";
import type { Point } from "../../scene/frame";
import { attempt } from "../../session/attempt";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { CORNERS, longSides, type Mark, MarkedPicture, type Picture, turned } from "../camera/MarkedPicture";
import { ballLabel, Doubts, Working } from "../camera/parts";
import { inPractice } from "../practice/open";
import { usePage } from "../state/context";
import { DISCIPLINE, POCKETS } from "../state/discipline";
import { type Marking, markingOf } from "./marking";

export function Photo() {
  const state = usePage();
  const marking = markingOf(state);
  const { marks, upload } = marking;
  const [picture, found] = [marking.picture.value, marking.found.value];
  const asked = useSignal<{ doubt: Doubt; about: Mark[] } | null>(null);
  // The question goes when a mark is moved.
  const doubt = asked.value?.about === marks.value ? asked.value.doubt : null;

  const setUp = async (diamonds: Placed["diamonds"]) => {
    const stroke = state.session.aiming.stroke.peek();
    if (await inPractice(state, { type: "place_balls", diamonds, stroke, only: POCKETS }))
      state.session.sayOnly({ text: words.done });
  };

  const read = async (picture: Picture) => {
    const [about, [wide, high]] = [marks.peek(), sidesOf(picture)];
    const centred = ({ at: [x, y] }: Mark) => [(x - 0.5) * wide, (y - 0.5) * high];
    const photo = {
      corners: about.slice(0, CORNERS).map(centred),
      balls: Object.fromEntries(about.slice(CORNERS).map((mark) => [mark.ball, centred(mark)])),
      size: state.session.view.peek().size,
      game: DISCIPLINE.name,
      bend: found?.bend,
    };
    const placed = await attempt(() => request<Placed>("/api/photo", photo));
    if (placed?.doubt) asked.value = { doubt: placed.doubt, about };
    else if (placed) await setUp(placed.diamonds);
  };

  const isWorking = upload.progress.value !== null;
  return (
    <Dialog
      class={picture ? "photo beside-picture" : ""}
      title={words.photoTitle}
      closeLabel={game.close}
      onClose={state.closeDialog}
    >
      {picture && (
        <MarkedPicture
          picture={picture}
          marks={marks}
          next={marking.next.value}
          grabs={found !== null}
          chosen={marking.chosen}
          lines={doubt ? [lineOf(doubt, picture)] : found ? longSides(marks.value) : []}
        />
      )}
      <div class="form">
        <Working upload={upload} />
        {!isWorking && (
          <>
            <Doubts doubts={found?.doubts ?? []} />
            <p role="status">{doubt ? words.longOrShort : stepText(marking)}</p>
            <ChosenBall marking={marking} />
            {doubt && (
              <div class="answers">
                <Button kind="primary" onClick={() => setUp(doubt.if_long)}>
                  {words.long}
                </Button>
                <Button kind="primary" onClick={() => setUp(doubt.if_short)}>
                  {words.short}
                </Button>
              </div>
            )}
            {picture && !doubt && <MarkButtons marking={marking} onSetUp={() => read(picture)} />}
            {marking.file.value && (
              <>
                <Button icon="magnifier" aria-describedby="picture-is-sent" onClick={marking.find}>
                  {camera.find}
                </Button>
                <p id="picture-is-sent" class="aside">
                  {camera.pictureIsSent}
                </p>
              </>
            )}
          </>
        )}
        <FileButton
          icon="camera"
          kind={marking.file.value ? "plain" : "primary"}
          accept="image/*,.heic,.heif"
          onFile={marking.open}
        >
          {marking.file.value ? words.another : words.choose}
        </FileButton>
      </div>
    </Dialog>
  );
}

function MarkButtons({ marking, onSetUp }: { marking: Marking; onSetUp(): void }) {
  const { marks, found, lacking, adding } = marking;
  const count = marks.value.length;
  return (
    <div class="actions">
      <Button kind="primary" disabled={lacking.value !== null} onClick={onSetUp}>
        {words.setUp}
      </Button>
      {found.value && <Button onClick={() => (marks.value = turned(marks.peek()))}>{camera.turn}</Button>}
      {POCKETS && count > CORNERS && (
        <IconButton
          icon="plus"
          label={camera.addBalls}
          pressed={adding.value}
          onClick={() => (adding.value = !adding.peek())}
        />
      )}
      {!found.value && (
        <IconButton
          icon="undo"
          label={words.undo}
          data-repeats
          disabled={count === 0}
          onClick={() => marking.remove(count - 1)}
        />
      )}
    </div>
  );
}

/** Corrects the name of the ball that was last pressed. Balls that are marked in turn need no correcting. */
function ChosenBall({ marking }: { marking: Marking }) {
  const index = marking.chosen.value ?? -1;
  const ball = marking.marks.value[index]?.ball;
  if (!ball || !(POCKETS || marking.found.value)) return null;
  return (
    <div class="actions">
      <select
        class="field"
        aria-label={camera.whichBall}
        value={ball}
        onChange={(event) => marking.rename(ball, event.currentTarget.value)}
      >
        {DISCIPLINE.balls.map((each) => (
          <option key={each} value={each}>
            {ballLabel(each)}
          </option>
        ))}
      </select>
      <IconButton icon="trash" label={camera.removeMark} onClick={() => marking.remove(index)} />
    </div>
  );
}

/** The picture's width and height, as shares of the longer of them. */
const sidesOf = ({ shape }: Picture): Point => (shape > 1 ? [1, 1 / shape] : [shape, 1]);

function lineOf({ cushion }: Doubt, picture: Picture): Point[] {
  const [wide, high] = sidesOf(picture);
  return cushion.map(([x, y]) => [x / wide + 0.5, y / high + 0.5]);
}

function stepText({ file, picture, marks, found, lacking, next }: Marking): string {
  if (!picture.value) return file.value ? camera.onlyOnServer : words.photoMeans;
  if (marks.value.length < CORNERS) return words.corner({ number: marks.value.length + 1 });
  const ball = next.value?.ball;
  if (!ball) return found.value ? `${camera.checkMarks} ${camera.checkSides}` : words.adjust;
  if (!POCKETS) return words.ball({ ball: ballLabel(ball) });
  return lacking.value ? camera.markCueBall : camera.markOthers;
}
