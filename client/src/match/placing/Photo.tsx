import { signal, useSignal } from "@preact/signals";
import type { Doubt, Photo as Marks, Placed } from "#messages/training";
import { words as game } from "#words/match";
import { words } from "#words/placing";
import { request } from "../../net/request";
import type { Point } from "../../scene/frame";
import { attempt } from "../../session/attempt";
import { toast } from "../../session/toast";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { ballName } from "../phrases";
import { inPractice } from "../practice/open";
import { usePage } from "../state/context";
import { featureState } from "../state/state";
import { BALLS, CORNERS, MARKS, MarkedPicture } from "./MarkedPicture";

/** Both outlast the dialog, so that a mark can be corrected after a look at the table. */
const photoOf = featureState(() => ({
  picture: signal<HTMLImageElement | null>(null),
  marks: signal<Point[]>([]),
}));

export function Photo() {
  const state = usePage();
  const { picture, marks } = photoOf(state);
  const count = marks.value.length;
  const asked = useSignal<{ doubt: Doubt; about: Point[] } | null>(null);
  // The question goes when a mark is moved.
  const doubt = asked.value?.about === marks.value ? asked.value.doubt : null;

  // An image element turns the picture as its Exif tag says, and gives its size after that turn.
  const open = async (file: File) => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    const readable = await image.decode().then(
      () => image.naturalWidth > 0,
      () => false,
    );
    URL.revokeObjectURL((readable ? picture.peek()?.src : image.src) ?? "");
    if (!readable) return toast({ text: words.notAPicture });
    picture.value = image;
    marks.value = [];
  };

  const setUp = async (diamonds: Placed["diamonds"]) => {
    const stroke = state.session.aiming.stroke.peek();
    if (await inPractice(state, { type: "place_balls", diamonds, stroke }))
      state.session.sayOnly({ text: words.done });
  };

  const read = async (image: HTMLImageElement) => {
    const about = marks.peek();
    const [wide, high] = sidesOf(image);
    const sent = about.map(([x, y]): [number, number] => [(x - 0.5) * wide, (y - 0.5) * high]);
    const balls = Object.fromEntries(BALLS.map((ball, index) => [ball, sent[CORNERS + index]]));
    const photo = { corners: sent.slice(0, CORNERS), balls, size: state.session.view.peek().size } as Marks;
    const placed = await attempt(() => request<Placed>("/api/photo", photo));
    if (placed?.doubt) asked.value = { doubt: placed.doubt, about };
    else if (placed) await setUp(placed.diamonds);
  };

  const image = picture.value;
  return (
    <Dialog
      class={image ? "photo" : ""}
      title={words.photoTitle}
      closeLabel={game.close}
      onClose={state.closeDialog}
    >
      {image && <MarkedPicture image={image} marks={marks} line={doubt && lineOf(doubt, image)} />}
      <div class="form">
        <p role="status">{doubt ? words.longOrShort : image ? stepText(count) : words.photoMeans}</p>
        {image && (
          <>
            {doubt ? (
              <div class="answers">
                <Button kind="primary" onClick={() => setUp(doubt.if_long)}>
                  {words.long}
                </Button>
                <Button kind="primary" onClick={() => setUp(doubt.if_short)}>
                  {words.short}
                </Button>
              </div>
            ) : (
              <Button kind="primary" disabled={count < MARKS} onClick={() => read(image)}>
                {words.setUp}
              </Button>
            )}
            <Button
              icon="undo"
              disabled={count === 0}
              onClick={() => (marks.value = marks.peek().slice(0, -1))}
            >
              {words.undo}
            </Button>
          </>
        )}
        <FileButton icon="camera" kind={image ? "plain" : "primary"} accept="image/*" onFile={open}>
          {image ? words.another : words.choose}
        </FileButton>
      </div>
    </Dialog>
  );
}

/** The picture's width and height, as shares of the longer of them. */
function sidesOf({ naturalWidth: wide, naturalHeight: high }: HTMLImageElement): Point {
  return [wide / Math.max(wide, high), high / Math.max(wide, high)];
}

function lineOf({ cushion }: Doubt, image: HTMLImageElement): Point[] {
  const [wide, high] = sidesOf(image);
  return cushion.map(([x, y]) => [x / wide + 0.5, y / high + 0.5]);
}

function stepText(marked: number): string {
  const ball = BALLS[marked - CORNERS];
  if (marked < CORNERS) return words.corner({ number: marked + 1 });
  return ball ? words.ball({ ball: ballName(ball) }) : words.adjust;
}
