import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type HintRequest, MOST_OPTIONS, type Way } from "#messages/coach";
import { words } from "#words/coach";
import { words as game } from "#words/match";
import { samplePath } from "../../../scene/playback/path";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Segmented } from "../../../ui/Segmented";
import { MyAverage } from "../../controls/Average";
import { ballName } from "../../phrases";
import { abortable } from "../../state/consult";
import { usePage } from "../../state/context";
import { DISCIPLINE } from "../../state/discipline";
import { MiniShot, MiniTable } from "../../table/MiniTable";
import { hintOf } from "../hint-state";
import { dangerText, orderText, pathText, percent, strokeText, wayTitle } from "../phrases";

/** A longer list begins with the shorter one, so the first few are shown while the rest are found. */
const LENGTHS = [3, MOST_OPTIONS];
/** Milliseconds that the average's slider must rest before the coach is asked. */
const REST = 200;
const FAMILIES = DISCIPLINE.families;

/** Every way that the coach finds, or those off one ball or of one family. */
export function AllWays() {
  const state = usePage();
  const { session, settings, closeDialog } = state;
  const hint = hintOf(state);
  const { balls } = session.view.value.position;
  const first = useSignal<HintRequest["first"]>(null);
  const family = useSignal<HintRequest["family"]>(null);
  const ways = useSignal<Way[]>([]);
  const searching = useSignal(true);

  useEffect(() => {
    ways.value = [];
    searching.value = true;
    return abortable(async (signal) => {
      await new Promise((rested) => setTimeout(rested, REST));
      for (const top of LENGTHS) {
        const found = await hint.ask({ top, first: first.value, family: family.value }, signal);
        if (signal.aborted) return;
        ways.value = found?.ways ?? ways.value;
        if (ways.value.length < top) break;
      }
      searching.value = false;
    });
  }, [first.value, family.value, settings.average.value]);

  const take = (way: Way) => {
    hint.take(way);
    closeDialog();
  };
  const others = session.view.value.targets.toReversed();
  return (
    <Dialog class="all-ways" title={words.more} closeLabel={game.close} onClose={closeDialog}>
      <div class="filters">
        <Segmented<HintRequest["first"]>
          label={words.firstBall}
          options={[
            { value: null, label: words.anyBall },
            ...others.map((value) => ({ value, label: words.offBall({ ball: ballName(value) }) })),
          ]}
          value={first.value}
          onChange={(ball) => (first.value = ball)}
        />
        <select
          class="field"
          aria-label={words.family}
          onChange={({ currentTarget }) => (family.value = FAMILIES[currentTarget.selectedIndex - 1] ?? null)}
        >
          <option>{words.anyFamily}</option>
          {FAMILIES.map((each) => (
            <option key={each}>{words.families[each]}</option>
          ))}
        </select>
        <MyAverage />
      </div>
      <p class="aside">{orderText(ways.value)}</p>
      <div class="found" aria-busy={searching.value}>
        {ways.value.map((way) => (
          <Button key={way.stroke.aim} title={pathText(way)} onClick={() => take(way)}>
            <MiniTable>
              <MiniShot way={samplePath(way.line)} balls={balls} />
            </MiniTable>
            <b>
              <span class="figures">{percent(way.chance)}</span> {wayTitle(way)}
            </b>
            <small>
              {[strokeText(way.notation), way.run != null && words.run({ run: way.run }), dangerText(way)]
                .filter(Boolean)
                .join(" ")}
            </small>
          </Button>
        ))}
        <p role="status">{searching.value ? words.searching : !ways.value.length && words.noneLikeThat}</p>
      </div>
    </Dialog>
  );
}
