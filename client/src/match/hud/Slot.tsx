import type { FunctionComponent } from "preact";
import { usePage } from "../state/context";
import type { Slots } from "../state/features";

/** What the loaded features put at one place of the layout. */
export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]) {
  return usePage().features.loaded.value.map(({ slots }, index) => {
    const Part = slots?.[name] as FunctionComponent | undefined;
    return Part && <Part key={index} {...props} />;
  });
}
