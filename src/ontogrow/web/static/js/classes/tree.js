// The class tree. Only open branches are drawn, so its size does not matter.

import { button, fill, h } from "../dom.js";
import { empty } from "../parts/states.js";
import { number, plain } from "../wording.js";
import { matching, reach } from "./model.js";

const CHILDREN_AT_ONCE = 300;
const MOST_MATCHES = 200;

export class Tree {
  element = h(".tree", { role: "tree", "aria-label": "Classes", tabindex: 0 });
  text = "";
  origin = ""; // "new", "seed" or both.
  #classes;
  #chosen;
  #open = new Set();
  #lengths = new Map();
  #rows = []; // Those drawn, in order. A class with two parents has two.
  #place = -1;
  #dragged;

  constructor({ onChoose, onDrop }) {
    Object.assign(this, { onChoose, onDrop });
  }

  show(classes, key) {
    const moved = key !== this.#chosen || classes !== this.#classes;
    [this.#classes, this.#chosen] = [classes, key];
    const inSight = () => this.#rows.some((row) => row.one.concept === key);
    this.draw();
    const hidden = moved && !inSight();
    if (hidden) {
      for (let one = classes.byKey.get(key)?.parents[0]; one; one = one.parents[0])
        this.#open.add(one.concept);
      this.draw();
    }
    if (moved) this.#rows[this.#place]?.element.scrollIntoView({ block: hidden ? "center" : "nearest" });
  }

  step(by) {
    const place = this.#place + by;
    if (!this.#rows[place]) return;
    this.#place = place;
    this.onChoose(this.#rows[place].one.concept);
  }

  /** Closing what is closed goes to its parent. */
  setOpen(open) {
    const row = this.#rows[this.#place];
    if (!row) return;
    if (!open && !this.#open.has(row.one.concept) && row.parent) return this.onChoose(row.parent.concept);
    this.#open[open && row.one.size ? "add" : "delete"](row.one.concept);
    this.draw();
  }

  draw() {
    const { all, roots } = this.#classes;
    const ofOrigin = this.origin
      ? all.filter((one) => (one.origin === "seed") === (this.origin === "seed"))
      : all;
    const matches = this.text.trim() ? matching(ofOrigin, this.text).slice(0, MOST_MATCHES) : null;
    const visible = (matches || this.origin) && reach(matches ?? ofOrigin, "parents");
    const elements = [];
    this.#rows = [];
    const branch = (classes, parent, depth) => {
      const children = visible ? classes.filter((one) => visible.has(one)) : classes;
      const asked = this.#lengths.get(parent?.concept) ?? CHILDREN_AT_ONCE;
      const length = Math.max(asked, children.findIndex((one) => one.concept === this.#chosen) + 1);
      for (const one of children.slice(0, length)) {
        const open = matches ? one.children.some((child) => visible.has(child)) : this.#open.has(one.concept);
        const element = this.#row(one, depth, open);
        this.#rows.push({ one, parent, element });
        elements.push(element);
        if (open) branch(one.children, one, depth + 1);
      }
      if (children.length > length)
        elements.push(this.#more(parent, length, children.length - length, depth));
    };
    branch(roots, null, 0);
    if (this.#rows[this.#place]?.one.concept !== this.#chosen) {
      this.#place = this.#rows.findIndex((row) => row.one.concept === this.#chosen);
    }
    const nothing = all.length
      ? empty("No class matches")
      : empty("No classes yet", "Add documents and build again.");
    fill(this.element, elements.length ? elements : nothing);
  }

  #more(parent, length, left, depth) {
    const lengthen = () => {
      this.#lengths.set(parent?.concept, length + CHILDREN_AT_ONCE);
      this.draw();
    };
    return button(`${number(left)} more`, lengthen, { look: ".more", "--depth": depth });
  }

  #row(one, depth, open) {
    const place = this.#rows.length;
    const toggle = (event) => {
      event.stopPropagation();
      this.#open[open ? "delete" : "add"](one.concept);
      this.draw();
    };
    const choose = () => {
      this.#place = place;
      if (one.size) this.#open.add(one.concept);
      this.onChoose(one.concept);
      this.draw();
    };
    const found = this.text.trim() && one.words.includes(plain(this.text.trim()));
    const attributes = {
      role: "treeitem",
      class: `${one.origin === "seed" ? "seed" : "new"} ${one.origin === "role" ? "role" : ""}`,
      "aria-level": depth + 1,
      "aria-selected": String(one.concept === this.#chosen),
      "aria-expanded": one.size > 0 && String(open),
      "--depth": depth,
      onclick: choose,
      ...this.#dragging(one),
    };
    return h(
      ".branch",
      attributes,
      h("span.twist", { onclick: one.size > 0 && toggle }),
      h("span.dot"),
      h(found ? "mark.label" : "span.label", one.label),
      one.size > 0 && h("small", number(one.size)),
    );
  }

  #dragging(one) {
    return {
      draggable: "true",
      ondragstart: (event) => {
        event.dataTransfer.setData("text/plain", one.label);
        this.#dragged = { one, below: reach([one], "children") };
      },
      ondragend: () => (this.#dragged = null),
      ondragover: (event) => {
        if (!this.#dragged || this.#dragged.below.has(one)) return;
        event.preventDefault();
        event.currentTarget.classList.add("target");
      },
      ondragleave: (event) => event.currentTarget.classList.remove("target"),
      ondrop: (event) => {
        event.preventDefault();
        this.onDrop(this.#dragged.one, one);
      },
    };
  }
}
