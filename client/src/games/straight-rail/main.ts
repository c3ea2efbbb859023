import { words } from "#words/straight-rail";
import { CAROM } from "../../match/carom";
import { playMatch } from "../../match/carom/page";
import { call } from "./calls";

void playMatch({ ...CAROM, words, call }, () => import("./guide"));
