/** Small pieces that the screens share. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CAROM_GAMES } from "#messages/groups";
import { words } from "#words/groups";
import { words as pages } from "#words/pages";
import { attemptsOut } from "../session/attempt";
import { askFirst } from "../session/guard";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { TextField } from "../ui/TextField";
import { Link, type Place } from "./place";

export type Slug = keyof typeof CAROM_GAMES;
export const gameName = (slug: string) => pages[slug as Slug].name;

export const agrees = (title: string, text: string, confirm: string) =>
  askFirst({ title, text, confirm, cancel: words.cancel });

export function Heading(props: { title: string; above?: [Place, string]; children?: ComponentChildren }) {
  const { title, above, children } = props;
  return (
    <header class="heading">
      {above && (
        <Link class="button quiet above" to={above[0]}>
          <Icon name="back" />
          <bdi>{above[1]}</bdi>
        </Link>
      )}
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {children}
    </header>
  );
}

export function Form(props: { label: string; onSubmit(): unknown; children?: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    if (!attemptsOut.value) props.onSubmit();
  };
  return (
    <form class="fields" onSubmit={submit}>
      {props.children}
      <Button kind="primary" type="submit">
        {props.label}
      </Button>
    </form>
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the field is inside
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Text(props: { label: string; value: string; most: number; onChange(value: string): void }) {
  return (
    <Labelled label={props.label}>
      <TextField {...props} required />
    </Labelled>
  );
}

const AT_ONCE = 50;

/** Draws the start of a long list, and more on request. */
export function Gradually<Item>(props: { items: Item[]; children(items: Item[]): ComponentChildren }) {
  const [count, setCount] = useState(AT_ONCE);
  return (
    <>
      {props.children(props.items.slice(0, count))}
      {props.items.length > count && <Button onClick={() => setCount(2 * count)}>{words.more}</Button>}
    </>
  );
}

/** A table that scrolls sideways where it does not fit. */
export function Sheet(props: { label: string; class: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="sheet" aria-label={props.label} tabIndex={0}>
      <table class={`figures ${props.class}`}>{props.children}</table>
    </section>
  );
}
