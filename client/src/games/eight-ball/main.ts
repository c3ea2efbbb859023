import { words } from "#words/pages";
import { playPool } from "../../match/pool/page";

void playPool(words["eight-ball"].name, () => import("./guide"));
