// Builds elements. Strings only ever become text nodes, so a document cannot bring markup with it.

/** h("a.chip.new", {href}, "text", child): a tag with classes, optional attributes, and children. */
export function h(selector, ...rest) {
  return build((tag) => document.createElement(tag), selector, rest);
}

export function svg(selector, ...rest) {
  return build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, rest);
}

/**
 * Replace an element's children. As in h, lists are flattened and null, false and "" are left out.
 * If that takes the focus away, it goes to the new control of the same name.
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  if (focused && focused !== document.activeElement) {
    const name = (control) => control.ariaLabel ?? control.textContent;
    const twin = [...element.querySelectorAll(focused.localName)].find((one) => name(one) === name(focused));
    twin?.focus({ preventScroll: true });
    if (twin?.type === "search") twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
  return element;
}

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag || "div");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.classList.add(...classes);
  return fill(element, rest);
}

export function button(label, onclick, { key, look = "", ...attributes } = {}) {
  return h(`button${look}`, { type: "button", onclick, ...attributes }, label, key && h("kbd", key));
}

export function checkbox(label, checked, onclick) {
  return h("input", { type: "checkbox", "aria-label": label, checked, onclick });
}

/** A box that narrows a list. Escape empties it, and Enter leaves it, so that the page's keys work again. */
export function filterBox(label, onText, { value, onEnter } = {}) {
  const box = h("input", { type: "search", placeholder: label, "aria-label": label, value, onkeydown });
  box.addEventListener("input", () => onText(box.value));
  function onkeydown(event) {
    if (event.key === "Escape" && box.value) {
      event.preventDefault();
      onText((box.value = ""));
    } else if (event.key === "Enter") {
      event.preventDefault();
      box.blur();
      onEnter?.();
    }
  }
  return box;
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
