import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { ACROSS, ALONG } from "#messages/match";
import { words as game } from "#words/match";
import { words } from "#words/placing";
import { usualFace } from "../../scene/balls/faces";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { NumberField } from "../../ui/NumberField";
import { ballName } from "../phrases";
import { inPractice } from "../practice/open";
import { usePage } from "../state/context";
import { inDiamonds } from "../table/diamond-grid";

const hundredths = (value: number) => Math.round(100 * value) / 100;

function paintOf(ball: string): string {
  const { color, rings } = usualFace(ball);
  return rings ? `linear-gradient(${color} 38%, ${rings} 0 62%, ${color} 0)` : color;
}

export function Places() {
  const state = usePage();
  const { session, closeDialog } = state;
  // Only the balls that were typed are sent, so that the others keep their exact places.
  const typed = useSignal<Record<string, [number, number]>>({});
  const setUp = (event: Event) => {
    event.preventDefault();
    const diamonds = typed.peek();
    // While a ball stays, it is still the notebook's position, as when one is dragged.
    const varied = Object.keys(session.view.peek().position.balls).some((ball) => !(ball in diamonds));
    const entry = varied ? state.navigation.address.peek().position : undefined;
    void inPractice(
      state,
      { type: "place_balls", diamonds, only: false, stroke: session.aiming.stroke.peek() },
      entry,
    );
  };
  return (
    <Dialog title={words.placesTitle} closeLabel={game.close} onClose={closeDialog}>
      <form class="form" onSubmit={setUp}>
        <div class="places">
          <span />
          <small class="aside">{words.along({ most: ALONG })}</small>
          <small class="aside">{words.across({ most: ACROSS })}</small>
          {Object.entries(session.view.value.position.balls).map(([ball, at]) => {
            const { along, across } = inDiamonds(at, session.layout.value);
            const place = typed.value[ball] ?? [hundredths(along), hundredths(across)];
            return (
              <Fragment key={ball}>
                <span class="ball-name" style={{ "--ball": paintOf(ball) }}>
                  {ballName(ball)}
                </span>
                {([0, 1] as const).map((axis) => (
                  <NumberField
                    key={axis}
                    label={words.fields[axis]({ ball: ballName(ball) })}
                    value={place[axis]}
                    min={0}
                    max={axis ? ACROSS : ALONG}
                    onChange={(value) => {
                      typed.value = { ...typed.value, [ball]: axis ? [place[0], value] : [value, place[1]] };
                    }}
                  />
                ))}
              </Fragment>
            );
          })}
        </div>
        <p class="aside">{words.placesMean({ along: ALONG, across: ACROSS })}</p>
        <Button kind="primary" type="submit">
          {words.setUp}
        </Button>
      </form>
    </Dialog>
  );
}
