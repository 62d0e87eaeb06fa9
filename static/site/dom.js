/** Building and updating elements. Strings always become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>}
 *   Attributes
 */

/**
 * Creates an element. A function under a name like `onclick` becomes a listener. Attributes and
 * children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children.flat()));
  return element;
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}

/** @param {Child[]} children */
function nodesOf(children) {
  return children.filter(isPresent).map((child) => (child instanceof Node ? child : String(child)));
}

const DOUBLE_TAP = 450;
let pressedAt = -DOUBLE_TAP;

/**
 * Creates a button. One that appears just after another was pressed ignores the pointer for a
 * moment. Otherwise a double tap would confirm a resignation, or undo what its first half did.
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export function button(label, act, attributes = {}) {
  const onclick = () => {
    pressedAt = performance.now();
    act();
  };
  const element = h("button", { type: "button", "data-key": label, onclick, ...attributes }, label);
  const tooSoon = pressedAt + DOUBLE_TAP - performance.now();
  if (tooSoon > 0) {
    element.style.pointerEvents = "none";
    setTimeout(() => element.style.removeProperty("pointer-events"), tooSoon);
  }
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @type {WeakMap<Element, string>} */
const lastSignature = new WeakMap();

/**
 * Rebuilds a container only when `dependencies` differ from last time, so that other people's moves
 * do not close a menu or eat a tap. Focus stays on the control with the same `data-key`.
 * @param {HTMLElement} container
 * @param {unknown} dependencies
 * @param {() => (Child | Child[])[]} build
 */
export function redraw(container, dependencies, build) {
  const signature = JSON.stringify(dependencies);
  if (lastSignature.get(container) === signature) return;
  lastSignature.set(container, signature);
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...nodesOf(build().flat()));
  if (!focused || focused === container || focused.isConnected) return;
  /** @type {HTMLElement[]} */
  const controls = Array.from(container.querySelectorAll("[data-key]"));
  const key = focused.getAttribute("data-key");
  controls.find((control) => control.dataset.key === key)?.focus();
}
