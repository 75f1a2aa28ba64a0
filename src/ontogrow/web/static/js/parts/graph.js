// A neighbourhood: one node, what points to it on its left, and what it points to on its right.
// Nodes are ordinary text joined by borders, so they keep their size in any window.

import { get } from "../api.js";
import { button, fill, h } from "../dom.js";
import { conceptAddress } from "../routes.js";
import { number } from "../wording.js";
import { failed } from "./states.js";

const FIRST_NODES = 4;
const FIRST_GROUPS = 5;
const MORE = 20;
const TWO_SIDED_WIDTH = 1200; // In a narrower window, every link is on the right.

const expanded = new Set(); // These two outlast the drawing, by the path from the centre.
const lengths = new Map();

/**
 * `links` are {predicate, outgoing, name, label, status, href?}, in order of importance.
 * A node without `href` is a class or a term, and can be expanded to show its own links.
 */
export function graph(centre, links) {
  if (!links.length) return null;
  const element = h(".graph", { role: "group", "aria-label": "Neighbourhood" });
  const known = new Map();

  async function toggle(id, name) {
    if (expanded.delete(id)) return draw();
    expanded.add(id);
    await learn(name);
  }

  async function learn(name) {
    known.set(name, []);
    known.set(name, await get("links", { name }).catch((error) => error));
    draw();
  }

  function cut(id, items, first, render) {
    const length = lengths.get(id) ?? first;
    const lengthen = () => draw(lengths.set(id, length + MORE));
    const more =
      items.length > length && button(`${number(items.length - length)} more`, lengthen, { look: ".small" });
    return h("ul", items.slice(0, length).map(render), more && h("li", more));
  }

  function fan(path, all, onLeft) {
    const arrow = (one) => (one.outgoing === onLeft ? `← ${one.predicate}` : `${one.predicate} →`);
    const groups = [
      ...Map.groupBy(
        all.filter((one) => !path.includes(one.name)),
        arrow,
      ),
    ];
    const group = ([text, ends]) =>
      h(
        "li",
        h("span.predicate", text),
        cut([...path, onLeft, text].join("\n"), ends, FIRST_NODES, (one) => node(path, text, one, onLeft)),
      );
    return groups.length > 0 && cut([...path, onLeft].join("\n"), groups, FIRST_GROUPS, group);
  }

  function node(path, text, { name, label, status, href }, onLeft) {
    const id = [...path, text, name].join("\n");
    const open = expanded.has(id);
    if (open && !known.has(name)) learn(name);
    const further = open && known.get(name);
    const control = button(open ? "−" : "+", () => toggle(id, name), {
      "aria-label": `Expand ${label}`,
      "aria-expanded": String(open),
    });
    return h(
      "li",
      h(
        "span.node",
        { class: status },
        h("a", { href: href ?? conceptAddress(name) }, label),
        !href && control,
      ),
      further instanceof Error
        ? failed(further, () => learn(name))
        : further && fan([...path, name], further, onLeft),
    );
  }

  function draw() {
    const twoSided = innerWidth >= TWO_SIDED_WIDTH;
    const side = (onLeft) =>
      fan(
        [centre.name],
        links.filter((one) => onLeft === (twoSided && !one.outgoing)),
        onLeft,
      );
    return fill(element, h(".left", side(true)), h("span.node.centre", centre.label), h("div", side(false)));
  }

  return draw();
}
