import type { Messages } from "#messages/rooms";

export type * from "#messages/rooms";

export type Seat = NonNullable<Messages["View"]["room"]["turn"]>;
export type EmoteName = Messages["Gesture"]["emote"];
