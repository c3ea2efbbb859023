import type { Messages as RoomMessages } from "#messages/rooms";
import type { Messages as QuizMessages } from "#messages/training";
import type { TableSession } from "../../session/table-session";
import type { Address, Messages } from "./types";

/** The messages of any match, in a room or not. */
export interface AnyTable extends Pick<Messages, "View" | "Question" | "Answer"> {
  Command: Messages["Command"] | RoomMessages["Command"] | QuizMessages["Command"];
  Event: Messages["Event"] | RoomMessages["Event"];
}

type Shown =
  "id" | "layout" | "you" | "view" | "latest" | "showing" | "left" | "present" | "dropQueued" | "leave";

/** What the page needs of a table. A room and a recorded match are places too. */
export interface Place extends Pick<TableSession<AnyTable>, Shown | "send" | "ask" | "waiting"> {
  /** What names it in the address, if it is not one of the player's own tables. */
  readonly address?: Address;
}
