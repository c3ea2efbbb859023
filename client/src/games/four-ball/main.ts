import { words } from "#words/four-ball";
import { CAROM } from "../../match/carom";
import { playMatch } from "../../match/carom/page";
import { call, spoken, verdict } from "./calls";

void playMatch({ ...CAROM, words, verdict, call, spoken }, () => import("./guide"));
