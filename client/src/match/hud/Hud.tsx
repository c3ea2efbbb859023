/** Everything that lies over the table, in the arrangement that suits the screen. */

import "./dialogs.css";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "#words/match";
import { GraphicsNotice } from "../../scene/GraphicsNotice";
import { Dialog } from "../../ui/Dialog";
import { usePage } from "../state/context";
import { Slot } from "./Slot";

export interface Screens {
  /** Lays the controls out round its children, which keep the table's place. */
  Arrangement: FunctionComponent<{ children: ComponentChildren }>;
  Menu: FunctionComponent;
}

export function Hud({ Arrangement, Menu }: Screens) {
  const { session, dialog, features } = usePage();
  const name = dialog.value?.name ?? "";
  const Open = name === "menu" ? Menu : features.first(({ dialogs }) => dialogs?.[name]);
  return (
    <>
      <h1 class="visually-hidden">{session.presentation.words.title}</h1>
      <Arrangement>
        <div class="table-area">
          <TableSpace />
          <div class="advice">
            <Slot name="advice" />
          </div>
        </div>
        <Slot name="overlay" />
      </Arrangement>
      {Open ? <Open /> : name && <Loading />}
      <GraphicsNotice stage={session.animator.balls.stage} />
    </>
  );
}

/** Stands in for a dialog whose code is still on its way, so that the press is answered at once. */
function Loading() {
  return (
    <Dialog class="loading" title={words.loading} closeLabel={words.close} onClose={usePage().closeDialog}>
      <span class="spinner" />
    </Dialog>
  );
}

/** An empty cell of the layout: the cameras keep the table within it, clear of the controls. */
function TableSpace() {
  const { insets } = usePage();
  const cell = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = cell.current as HTMLDivElement;
    const status = document.querySelector(".remark") as HTMLElement;
    const measure = () => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      insets.value = { top, right: innerWidth - right, bottom: innerHeight - bottom, left };
      // Toasts stay below the status line, which a long text makes taller than its row.
      const clear = Math.max(top, status.getBoundingClientRect().bottom);
      document.body.style.setProperty("--toasts-top", `${clear}px`);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    observer.observe(status);
    return () => observer.disconnect();
  }, []);
  return <div class="table-space" ref={cell} />;
}
