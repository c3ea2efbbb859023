import { words } from "#words/pages";
import { playPool } from "../../match/pool/page";

void playPool(words["nine-ball"].name, () => import("./guide"));
