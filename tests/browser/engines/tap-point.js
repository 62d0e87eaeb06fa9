/** Returns the first selector with a match that a finger can reach, and where to put the finger. */
(selectors) => {
  const STEPS = [0.5, 0.25, 0.1, 0.75, 0.9];
  for (const selector of selectors) {
    const matches = [...document.querySelectorAll(selector)];
    const from = Math.floor(Math.random() * matches.length);
    for (const element of [...matches.slice(from), ...matches.slice(0, from)]) {
      if (element.matches(":disabled, [aria-disabled=true]")) continue;
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { left, top, width, height } = element.getBoundingClientRect();
      for (const down of STEPS) {
        for (const across of STEPS) {
          const [x, y] = [left + across * width, top + down * height].map(Math.round);
          if (element.contains(document.elementFromPoint(x, y))) return [selector, x, y];
        }
      }
    }
  }
  return null;
}
