import { expect, test } from "vitest";
import { invitationIn, originOf } from "./address";

test.each([
  [" hall.example.org ", "https://hall.example.org"],
  ["192.168.1.20:8330", "http://192.168.1.20:8330"],
  ["club.local:8330/three-cushion", "http://club.local:8330"],
  ["http://hall.example.org/three-cushion?room=ABCD", "http://hall.example.org"],
  ["javascript://alert(1)", null],
  ["javascript:alert(1)", null],
  ["my club", null],
  ["", null],
])("the origin of %j", (typed, origin) => expect(originOf(typed)).toBe(origin));

test.each([
  ["http://club.local:8330/three-cushion?room=ABCD", { code: "ABCD", origin: "http://club.local:8330" }],
  [
    "Come! hall.example.org/three-cushion?lang=ko&room=abcd.",
    { code: "abcd", origin: "https://hall.example.org" },
  ],
  ["javascript:alert(1)?room=ABCD", null],
  ["http://club.local/three-cushion?room=ABCDE", null],
  ["ABCD", null],
])("the invitation in %j", (typed, invitation) => expect(invitationIn(typed)).toEqual(invitation));
