// Dragging with the mouse. Unlike the browsers' own drag and drop, it lets the wheel scroll the tree meanwhile.

import { h } from "../dom.js";

const MIN_PIXELS = 6; // A shorter movement is a click.

/** Follow a press on `label`'s row. `targetAt(element)` gives the {element} that would take the drop, if any. */
export function drag(press, label, targetAt, onDrop) {
  if (press.button !== 0 || press.pointerType === "touch") return;
  const [ghost, ended] = [h("span.chip.ghost", label), new AbortController()];
  const on = (name, listener) => addEventListener(name, listener, { signal: ended.signal });
  let target;

  function end() {
    ended.abort();
    ghost.remove();
    target?.element.classList.remove("target");
  }

  on("pointermove", ({ clientX: x, clientY: y }) => {
    if (!ghost.isConnected && Math.hypot(x - press.clientX, y - press.clientY) < MIN_PIXELS) return;
    if (!ghost.isConnected) document.body.append(ghost);
    ghost.style.translate = `${x + 12}px ${y + 8}px`;
    target?.element.classList.remove("target");
    target = targetAt(document.elementFromPoint(x, y));
    target?.element.classList.add("target");
  });
  on("pointerup", () => {
    end();
    if (target) onDrop(target);
  });
  on("pointercancel", end);
  on("keydown", (event) => event.key === "Escape" && end());
}
