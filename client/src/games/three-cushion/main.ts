import { words } from "#words/three-cushion";
import { CAROM } from "../../match/carom";
import { playMatch } from "../../match/carom/page";

void playMatch({ ...CAROM, words }, () => import("./guide"));
