/**
 * Describes each place where the page scrolls sideways, lacks a picture or overlaps itself.
 *
 * A designer stacks things by positioning, moving or pulling them, which starts a new layer. So
 * within one layer no picture, control or text may cover a control or text. Across layers, two
 * texts may not collide unless one of them has a background of its own.
 */
async () => {
  const TOLERANCE = 3;
  const CONTROLS = "button, input:not([type=hidden]), select, textarea";

  await document.fonts.ready;
  const pictures = [...document.images].filter((image) => image.loading !== "lazy");
  await Promise.allSettled(pictures.map((image) => image.decode()));
  // Sizes that scripts measure take two frames to settle.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();

  const intersect = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isLarge = (box) => Math.min(box.right - box.left, box.bottom - box.top) > TOLERANCE;
  const EVERYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };

  const things = [];
  function add(kind, element, box, { layer, surface, clip }, label = element.outerHTML) {
    const shown = intersect(box, clip);
    if (isLarge(shown)) things.push({ kind, element, box: shown, layer, surface, label });
  }

  function addText(node, context) {
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      add("text", node.parentElement, letters, context, `"${node.data.trim()}"`);
    }
  }

  function visit(element, outer) {
    const style = getComputedStyle(element);
    if (style.display === "none" || style.opacity === "0" || style.clipPath === "inset(50%)") return;
    const box = element.getBoundingClientRect();
    const isMoved =
      !["static", "relative"].includes(style.position) ||
      [style.transform, style.translate, style.rotate, style.scale].some((how) => how !== "none") ||
      style.margin.includes("-");
    const isBacked = style.backgroundImage !== "none" || !/, 0\)$/.test(style.backgroundColor);
    const context = {
      layer: isMoved ? element : outer.layer,
      surface: isBacked ? element : outer.surface,
      clip: style.position === "fixed" ? EVERYWHERE : outer.clip,
    };
    const isVisible = style.visibility === "visible";
    if (element.matches("img, svg, canvas")) return isVisible && add("picture", element, box, context);
    if (isVisible && element.matches(CONTROLS)) add("control", element, box, context);
    if (element.matches("select, textarea")) return;
    if (style.overflow !== "visible" && element !== document.body)
      context.clip = intersect(context.clip, box);
    const isFolded = element.matches("details:not([open])");
    for (const child of isFolded ? element.querySelectorAll(":scope > summary") : element.childNodes) {
      if (child instanceof Element) visit(child, context);
      else if (isVisible && child instanceof Text && child.data.trim()) addText(child, context);
    }
  }
  visit(document.body, { clip: EVERYWHERE });

  function collide(a, b) {
    if (!isLarge(intersect(a.box, b.box))) return false;
    if (a.kind === "text" && b.kind === "text")
      return a.element !== b.element && (a.layer === b.layer || a.surface === b.surface);
    if (a.element.contains(b.element) || b.element.contains(a.element)) return false;
    return a.layer === b.layer && (a.kind !== "picture" || b.kind !== "picture");
  }

  const name = ({ element, label }) =>
    `${label.slice(0, 70)} in .${element.parentElement.closest("[class]")?.classList[0]}`;
  const faults = things.flatMap((a, index) =>
    things
      .slice(index + 1)
      .filter((b) => collide(a, b))
      .map((b) => `${name(a)} overlaps ${name(b)}`),
  );
  for (const { complete, naturalWidth, src } of pictures)
    if (src && complete && !naturalWidth) faults.push(`${src} did not load`);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) {
    const widest = things.find(({ box }) => box.right > clientWidth);
    faults.unshift(`the page scrolls sideways to ${scrollWidth} px${widest ? `: ${name(widest)}` : ""}`);
  }
  return [...new Set(faults)].slice(0, 6);
}
