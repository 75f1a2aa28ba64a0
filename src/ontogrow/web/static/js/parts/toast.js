// The one-line message at the foot of the window.

import { button, fill, h } from "../dom.js";

const element = document.getElementById("toast");
let timer;

export function toast(message, undo) {
  show("shown", 4000, h("span", message), undo && button("Undo", undo, { key: "U" }));
}

export function warn(error) {
  show("shown failed", 12_000, h("span", error.message), button("Close", hide));
}

function show(look, milliseconds, ...content) {
  fill(element, content).className = look;
  clearTimeout(timer);
  timer = setTimeout(hide, milliseconds);
}

function hide() {
  element.className = "";
}
