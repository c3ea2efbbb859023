// Words on the page that are too small, are cut off, run out of their box or lie over other words.
// Also controls that are cut off, and a toast that covers a dialog's title.
function misfits() {
  const SLACK = 1.5;
  const SMALLEST_PIXELS = 10.5;
  // These are meant to scroll sideways.
  const SIDEWAYS = ".guide nav, .sheet:has(table)";
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const [found, lines] = [new Set(), []];
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const isCutShort = (box) => box && (getComputedStyle(box).textOverflow === "ellipsis" || isCutShort(box.parentElement));

  while (walker.nextNode()) {
    const [node, text] = [walker.currentNode, walker.currentNode.data.trim()];
    const parent = node.parentElement;
    if (!text || parent.closest("option, .visually-hidden, .sheets") || !isShown(parent)) continue;
    const scale = parent.getScreenCTM ? Math.hypot(parent.getScreenCTM().a, parent.getScreenCTM().b) : 1;
    const size = scale * Number.parseFloat(getComputedStyle(parent).fontSize);
    if (size > 0 && size < SMALLEST_PIXELS) found.add(`too small: ${text}`);
    // Toasts, explanations and labels float over everything on purpose.
    if (parent.closest("svg, .stage-labels, .toasts, [role=tooltip]")) continue;
    // What a player typed may be cut short where it ends in an ellipsis, or on a card.
    if (parent.closest("bdi") && (parent.closest("article") || isCutShort(parent))) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top: above, bottom, height, width } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { text, parent, left, right, top: above + height / 4, bottom: bottom - height / 4 };
      let scrolled = document.documentElement.scrollHeight > innerHeight;
      let shown = width > 0;
      for (let box = parent; shown && box !== document.body; box = box.parentElement) {
        const [style, edge] = [getComputedStyle(box), box.getBoundingClientRect()];
        // Kept only for screen readers.
        if (style.clipPath === "inset(50%)") shown = false;
        if (!shown || !(style.overflow !== "visible" || box.matches(".button, label, .glass, article"))) continue;
        if (style.display === "inline" || style.display === "contents") continue;
        const beyond = line.top < edge.top - SLACK || line.bottom > edge.bottom + SLACK;
        scrolled ||= scrolls(style.overflowY);
        const beside = left < edge.left - SLACK || right > edge.right + SLACK;
        if ((beside && !box.matches(SIDEWAYS)) || (beyond && !scrolled)) found.add(`cut: ${text}`);
        if (beyond || beside) shown = false;
      }
      if (!shown) continue;
      if (left < 0 || right > innerWidth || (!scrolled && line.bottom > innerHeight)) found.add(`off the screen: ${text}`);
      lines.push(line);
    }
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  // What lies under a button or a row that stays in sight can be scrolled clear of it.
  const stickyOf = (box) => box && (getComputedStyle(box).position === "sticky" ? box : stickyOf(box.parentElement));
  for (const line of lines) {
    const covers = (other) => overlap(line, other) && stickyOf(line.parent) === stickyOf(other.parent);
    for (const other of lines) if (other !== line && covers(other)) found.add(`overlaps: ${line.text}`);
    const control = document.elementFromPoint(line.right - 2, line.top)?.closest(".button, .segmented label");
    if (!control || !isShown(control) || control.contains(line.parent) || control.closest(".toasts")) continue;
    if (stickyOf(control) === stickyOf(line.parent)) found.add(`under a button: ${line.text}`);
  }
  const room = top.getBoundingClientRect();
  for (const control of top.querySelectorAll(".button, .segmented, .field, .slider")) {
    const { left, right } = control.getBoundingClientRect();
    const sticksOut = left < room.left - SLACK || right > Math.min(room.right, innerWidth) + SLACK;
    if (sticksOut && isShown(control) && !control.closest(SIDEWAYS))
      found.add(`sticks out: ${control.ariaLabel ?? control.textContent}`);
  }
  const title = top.querySelector(":scope > header h2")?.getBoundingClientRect();
  for (const toast of top.querySelectorAll("dialog .toast"))
    if (title && overlap(title, toast.getBoundingClientRect())) found.add(`over the title: ${toast.textContent}`);
  return [...found];
}
