// The class tree. Only open branches are drawn, so its size does not matter.
// A class with two parents has two rows, so a row is known by its path from the top.

import { button, fill, h } from "../dom.js";
import { empty } from "../parts/states.js";
import { number } from "../wording.js";
import { drag } from "./dragging.js";
import { reach } from "./model.js";

const CHILDREN_AT_ONCE = 200;

export class Tree {
  element = h(".tree", { role: "tree", "aria-label": "Classes", tabindex: 0 });
  #classes;
  #chosen;
  #path;
  #wanted = null; // While the tree is narrowed, tests whether a class is one of those asked for.
  #open = new Set();
  #toggled = new Map(); // What the user has opened or closed since it was narrowed.
  #lengths = new Map();
  #rows = [];

  /** `onDrop(one, parent, leaving)` has no parent for a drop on `top`, which shows during a drag. */
  constructor({ onChoose, onDrop }) {
    Object.assign(this, { onChoose, onDrop });
    this.top = h(".top-target", "Drop here to move to the top");
  }

  show(classes, key) {
    const moved = key !== this.#chosen || classes !== this.#classes;
    [this.#classes, this.#chosen] = [classes, key];
    this.#draw();
    const hidden = moved && this.#place < 0;
    if (hidden) {
      for (let one = classes.byKey.get(key)?.parents[0]; one; one = one.parents[0])
        this.#open.add(one.concept);
      this.#draw();
    }
    if (moved) this.#rows[this.#place]?.element.scrollIntoView({ block: hidden ? "center" : "nearest" });
  }

  narrow(wanted) {
    this.#wanted = wanted;
    this.#toggled.clear();
    if (!this.#classes) return;
    const key = this.#chosen;
    this.#chosen = null;
    this.show(this.#classes, key);
  }

  step(by) {
    let place = this.#place + by;
    while (this.#rows[place]?.one.heading) place += by;
    if (this.#rows[place]) this.#choose(this.#rows[place]);
  }

  /** Closing what is closed goes to its parent. */
  setOpen(open) {
    const row = this.#rows[this.#place];
    if (!row) return;
    if (open || row.open) this.#toggle(row.one, open);
    else if (row.above?.one.heading) this.#toggle(row.above.one, false);
    else if (row.above) this.#choose(row.above);
  }

  get #place() {
    return this.#rows.findIndex((row) => row.path === this.#path && row.one.concept === this.#chosen);
  }

  #choose({ one, path }) {
    [this.#chosen, this.#path] = [one.concept, path];
    this.#draw();
    this.#rows[this.#place]?.element.scrollIntoView({ block: "nearest" });
    this.onChoose(one.concept);
  }

  #toggle(one, open) {
    if (this.#wanted) this.#toggled.set(one.concept, open);
    else this.#open[open ? "add" : "delete"](one.concept);
    this.#draw();
  }

  #draw() {
    const { all, roots } = this.#classes;
    const visible = this.#wanted && reach(all.filter(this.#wanted), "parents");
    const elements = [];
    this.#rows = [];
    const branch = (classes, above, depth) => {
      const whole = !visible || this.#toggled.get(above?.one.concept);
      const children = whole ? classes : classes.filter((one) => visible.has(one));
      const asked = this.#lengths.get(above?.one.concept) ?? CHILDREN_AT_ONCE;
      const length = Math.max(asked, children.findIndex((one) => one.concept === this.#chosen) + 1);
      for (const one of children.slice(0, length)) {
        const open = visible
          ? (this.#toggled.get(one.concept) ?? one.children.some((child) => visible.has(child)))
          : this.#open.has(one.concept);
        const row = { one, above, open: open && one.size > 0, path: `${above?.path}\n${one.concept}` };
        this.#rows.push(row);
        elements.push((row.element = this.#element(row, depth)));
        if (open) branch(one.children, row, depth + 1);
      }
      const lengthen = () => this.#draw(this.#lengths.set(above?.one.concept, length + CHILDREN_AT_ONCE));
      const left = children.length - length;
      if (left > 0)
        elements.push(button(`${number(left)} more`, lengthen, { look: ".more", "--depth": depth }));
    };
    branch(roots, null, 0);
    if (this.#place < 0) this.#path = this.#rows.find((row) => row.one.concept === this.#chosen)?.path;
    this.#rows[this.#place]?.element.setAttribute("aria-selected", "true");
    const nothing = all.length
      ? empty("No class matches")
      : empty("No classes yet", "Add documents and build again.");
    fill(this.element, elements.length ? elements : nothing);
  }

  #element(row, depth) {
    const { one, open } = row;
    const toggle = (event) => {
      event.stopPropagation();
      this.#toggle(one, !open);
    };
    const choose = () => {
      if (!open) this.#toggle(one, true);
      this.#choose(row);
    };
    const attributes = {
      role: "treeitem",
      class: one.heading ? "heading" : `${one.status} ${one.individual ? "individual" : ""}`,
      title: one.heading ? null : `${one.label} (${one.individual ? "an individual, " : ""}${one.status})`,
      "aria-level": depth + 1,
      "aria-expanded": one.size > 0 && String(open),
      "--depth": depth,
      onclick: one.heading ? toggle : choose,
      onpointerdown: !one.heading && ((press) => this.#drag(press, row)),
    };
    return h(
      ".branch",
      attributes,
      h("span.twist", { onclick: one.size > 0 && toggle }),
      !one.heading && h("span.dot"),
      h(!one.heading && this.#wanted?.(one) ? "span.label.found" : "span.label", one.label),
      one.size > 0 && h("small", number(one.size)),
    );
  }

  #drag(press, { one, above }) {
    const targetAt = (element) =>
      [{ element: this.top }, ...this.#rows].find(
        (row) => row.element.contains(element) && row.one !== one && !row.one?.heading,
      );
    const leaving = above && !above.one.heading ? above.one.concept : null;
    drag(press, one.label, targetAt, (target) => this.onDrop(one, target.one, leaving));
  }
}
