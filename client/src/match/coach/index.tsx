/** Hints, chances, remedies and the review of a match. */

import type { Feature } from "../state/state";
import { Advice } from "./Advice";
import { HintButton, SearchingText } from "./Hint";
import { RemedyText, TryRemedy } from "./Remedy";
import { ReviewButton } from "./Review";

const Prompt = () => (
  <>
    <SearchingText />
    <RemedyText />
  </>
);

export default {
  slots: { advice: Advice, aids: HintButton, prompt: Prompt, offers: TryRemedy, result: ReviewButton },
} satisfies Feature;
