// Draws a neighbourhood as columns of nodes, with links between them.

import { svg } from "../dom.js";

const ROW = 31;
const NODE_HEIGHT = 24;
const WIDTH = 920;
const HEADING = 26;
const LETTER = 6.9; // A generous mean width, in pixels.
const LONGEST = 24;

/**
 * `columns` are {title, nodes: [{id, label, href, look}]}, and empty ones are left out.
 * `links` are [the id on the left, the id on the right, look].
 */
export function graph(columns, links) {
  const filled = columns.filter((column) => column.nodes.length);
  if (filled.length < 2) return null;
  const rows = Math.max(...filled.map((column) => column.nodes.length));
  const placed = new Map();
  const headings = filled.map(({ title, nodes }, at) => {
    const x = (WIDTH * (at + 0.5)) / filled.length;
    const width = Math.max(...nodes.map((node) => shortened(node.label).length)) * LETTER + 26;
    nodes.forEach((node, row) => {
      placed.set(node.id, { ...node, x, width, y: HEADING + ROW * (row + 0.5 + (rows - nodes.length) / 2) });
    });
    return svg("text.heading", { x, y: 12 }, title);
  });
  const paths = links
    .filter(([from, to]) => placed.has(from) && placed.has(to))
    .map(([from, to, look]) => ({
      ends: [from, to],
      element: curve(placed.get(from), placed.get(to), look),
    }));
  const light = (id) =>
    paths.forEach(({ ends, element }) => element.classList.toggle("lit", ends.includes(id)));
  const attributes = {
    viewBox: `0 0 ${WIDTH} ${HEADING + rows * ROW}`,
    role: "group",
    "aria-label": "Neighbourhood",
  };
  return svg(
    "svg.graph",
    attributes,
    headings,
    paths.map((path) => path.element),
    [...placed.values()].map((node) => box(node, light)),
  );
}

function curve(from, to, look) {
  const [left, right] = [from.x + from.width / 2, to.x - to.width / 2];
  const middle = (left + right) / 2;
  return svg("path", {
    class: look,
    d: `M${left} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${right} ${to.y}`,
  });
}

function box({ id, label, href, look, x, y, width }, light) {
  return svg(
    "a.node",
    { href, class: look, onmouseenter: () => light(id), onmouseleave: () => light() },
    svg("title", label),
    svg("rect", {
      x: x - width / 2,
      y: y - NODE_HEIGHT / 2,
      width,
      height: NODE_HEIGHT,
      rx: NODE_HEIGHT / 2,
    }),
    svg("text", { x, y }, shortened(label)),
  );
}

const shortened = (label) => (label.length > LONGEST ? `${label.slice(0, LONGEST - 1)}…` : label);
