import { vi } from "vitest";

vi.mock("../src/match/state/slug", () => ({ SLUG: "three-cushion" }));
// The real module waits for a server.
vi.mock("../src/net/player", () => ({ token: "token", randomId: () => String(Math.random()) }));
