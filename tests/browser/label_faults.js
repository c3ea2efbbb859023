// What is wrong with the labels on the table, given the balls' centres and radius in metres.
async ([balls, radius]) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const seen = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const boxOf = (element) => element.getBoundingClientRect();
  const labels = seen(".stage-labels span, .popup");
  const painted = seen("#hud *:not(.popups, .popups *, .visually-hidden), .toasts *").filter(
    (each) => each.matches("button, input") || getComputedStyle(each).backgroundColor !== "rgba(0, 0, 0, 0)",
  );
  return labels.flatMap((label, index) => {
    const { left, top, right, bottom } = boxOf(label);
    const faults = [];
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push("is off the screen");
    for (const [name, [x, y]] of Object.entries(balls)) {
      const [across, down] = cuehallStage.toScreen([x, y, radius]);
      const [edgeAcross, edgeDown] = cuehallStage.toScreen([x + radius, y, radius]);
      const gap = Math.hypot(Math.max(left - across, 0, across - right), Math.max(top - down, 0, down - bottom));
      if (gap < Math.hypot(edgeAcross - across, edgeDown - down)) faults.push(`covers ${name}`);
    }
    for (const other of [...labels.slice(0, index), ...painted]) {
      const box = boxOf(other);
      if (left < box.right && box.left < right && top < box.bottom && box.top < bottom)
        faults.push(`meets ${other.className} ${other.textContent}`);
    }
    return faults.map((fault) => `${label.textContent} ${fault}`);
  });
};
