import "./coach.css";
import "./ways.css";
import { usePage } from "../state/context";
import { Ways } from "./Hint";
import { Prospects } from "./Prospects";
import { Review } from "./Review";

/** What the coach has to say, in a strip under the table. */
export function Advice() {
  const { session, settings } = usePage();
  const coaching = session.mode.value === "practice" && settings.practicePanel.value;
  return (
    <>
      {coaching && <Prospects />}
      <Ways />
      <Review />
    </>
  );
}
