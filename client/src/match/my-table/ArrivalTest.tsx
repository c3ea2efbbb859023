import { ARRIVALS } from "#messages/training";
import { words } from "#words/my-table";
import { followDrag } from "../../input/drag";
import { clamp } from "../../scene/frame";
import { useLessons } from "../practice/lessons";
import { strokeText } from "../practice/phrases";
import { drawn, MiniShot, MiniTable } from "../table/MiniTable";

/** 50 − 20 on a diagram. A press on it marks where the ball really met the third cushion. */
export function ArrivalTest({
  arrival,
  lengths,
  onMark,
}: {
  arrival: number;
  lengths?: number;
  onMark(arrival: number): void;
}) {
  const card = useLessons()?.systems.five_and_half;
  if (!card || !lengths) return null;
  const numbers = card.numbers.filter(
    ({ role, number }) => role === "arrival" && Math.abs(number - arrival) < 15,
  );
  const xOf = (number: number) =>
    drawn(card.numbers.find((each) => each.role === "arrival" && each.number === number)?.at ?? [0, 0])[0];
  const [middle, perPoint] = [xOf(card.example.arrival), (xOf(40) - xOf(20)) / 20];
  const press = (event: PointerEvent) => {
    const toDiagram = (event.currentTarget as Element).querySelector("svg")?.getScreenCTM()?.inverse();
    const mark = ({ clientX, clientY }: PointerEvent) => {
      const { x } = new DOMPoint(clientX, clientY).matrixTransform(toDiagram);
      onMark(Math.round(10 * clamp(card.example.arrival + (x - middle) / perPoint, ...ARRIVALS)) / 10);
    };
    mark(event);
    followDrag(event, { move: mark });
  };
  const { way } = card.example;
  return (
    <>
      <p class="aside">{words.arrivalTest({ stroke: strokeText(card.standard), lengths })}</p>
      <div class="arrival-test" onPointerDown={press}>
        <MiniTable>
          <MiniShot way={way} balls={{ white: way[0] ?? [0, 0] }} />
          {numbers.map(({ number }) => (
            <text key={number} x={xOf(number)} y="134">
              {number}
            </text>
          ))}
          <path class="marked" d={`M${middle + (arrival - card.example.arrival) * perPoint} 142l-5 12h10z`} />
        </MiniTable>
      </div>
    </>
  );
}
