// Messages. One that tells what was done passes; one that tells of a failure stays until it is dealt with.

import { button, fill, h } from "../dom.js";

const [passing, staying] = ["toast", "failures"].map((id) => document.getElementById(id));
let timer;

export function toast(message, undo) {
  fill(passing, h("span", message), undo && button("Undo", undo, { key: "U" })).className = "shown";
  clearTimeout(timer);
  timer = setTimeout(() => (passing.className = ""), 4000);
}

/** `remedy` is [a button's label, what it does]. Gives the message's element. */
export function warn({ message }, remedy) {
  [...staying.children].find((old) => old.firstChild.textContent === message)?.remove();
  const close = (act) => () => {
    line.remove();
    act?.();
  };
  const line = h(
    "p",
    h("span", message),
    remedy && button(remedy[0], close(remedy[1])),
    button("Close", close()),
  );
  staying.append(line);
  return line;
}
