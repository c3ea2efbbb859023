import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "./session";
import type { State } from "./state";

export const StateContext = createContext<State | null>(null);

export function usePage(): State {
  const state = useContext(StateContext);
  if (!state) throw new Error("A control was rendered outside the page.");
  return state;
}

export function useSession(): Session {
  return usePage().session;
}
