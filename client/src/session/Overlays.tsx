import "./overlays.css";
import { createPortal, render } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "#words/session";
import { words as ui } from "#words/ui";
import { status } from "../net/status";
import { Button, IconButton } from "../ui/Button";
import { Dialog, openDialogs } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { readingMs } from "./announcer";
import { attemptsOut, inWords, obstacles, retryObstacles } from "./attempt";
import { openQuestion } from "./guard";
import { filterPresses } from "./presses";
import { type Toast, toasts } from "./toast";

/** How long a toast stays after its reading time. */
const LINGER_MS = 5000;

let mounted = false;

/**
 * Every game's page calls this first. It filters presses, and shows outages, waits, toasts and questions.
 * A page that goes on working without the server tells of outages itself.
 */
export function mountOverlays({ coversOutages = true } = {}): void {
  if (mounted) return;
  mounted = true;
  filterPresses(({ target }) => {
    if (!(target instanceof Element && target.closest(".toasts"))) toasts.dismiss();
  });
  const root = document.createElement("div");
  (document.querySelector("main") ?? document.body).append(root);
  render(
    <>
      <Confirmation />
      <Toasts root={root} />
      {coversOutages && <Outage />}
    </>,
    root,
  );
}

function Outage() {
  const [obstacle] = obstacles.value;
  if (status.value === "outdated")
    return (
      <Notice {...words.outages.outdated}>
        <Button kind="primary" onClick={() => location.reload()}>
          {words.reload}
        </Button>
      </Notice>
    );
  if (status.value !== "ready") return <Notice waiting {...words.outages[status.value]} />;
  if (!obstacle) return null;
  return (
    <Notice title={words.failed} text={inWords(obstacle.refusal)}>
      <Button kind="primary" onClick={retryObstacles}>
        {words.retry}
      </Button>
      <a class="button quiet" href="/">
        {words.hall}
      </a>
    </Notice>
  );
}

function Toasts({ root }: { root: HTMLElement }) {
  return createPortal(
    <div class="toasts">
      {attemptsOut.value > 0 && (
        <p class="toast glass waiting">
          <span class="spinner" />
          {words.waiting}
        </p>
      )}
      {toasts.shown.value.map((toast) => (
        <ToastLine key={toast} toast={toast} />
      ))}
    </div>,
    openDialogs.value.at(-1)?.querySelector("header") ?? root,
  );
}

function ToastLine({ toast }: { toast: Toast }) {
  const { text, tone = "foul", action } = toast;
  const close = () => toasts.clear((other) => other === toast);
  useEffect(() => {
    if (!toast.isCurrent) return afterVisibleFor(readingMs(text) + LINGER_MS, close);
  }, [toast]);
  const act = () => {
    close();
    action?.run();
  };
  return (
    <div class={`toast glass ${tone}`}>
      {tone === "foul" && <Icon name="warning" />}
      <p role="alert">{text}</p>
      {action && <Button onClick={act}>{action.label}</Button>}
      <IconButton icon="close" kind="quiet" label={words.dismiss} onClick={close} />
    </div>
  );
}

/** Time in a hidden tab does not count. Returns the function that cancels it. */
function afterVisibleFor(milliseconds: number, act: () => void): () => void {
  let timer: number | undefined;
  const restart = () => {
    clearTimeout(timer);
    if (!document.hidden) timer = setTimeout(act, milliseconds);
  };
  restart();
  document.addEventListener("visibilitychange", restart);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", restart);
  };
}

function Confirmation() {
  const question = openQuestion.value;
  if (!question) return null;
  const cancel = () => question.answer(false);
  return (
    <Dialog title={question.title} closeLabel={ui.close} onClose={cancel} class="confirmation">
      <p>{question.text}</p>
      <div class="choices">
        <Button onClick={cancel}>{question.cancel}</Button>
        <Button kind="primary" onClick={() => question.answer(true)}>
          {question.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
