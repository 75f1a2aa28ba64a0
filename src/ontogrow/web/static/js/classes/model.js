// The classes as a graph: each with its children and the number of classes below it.

import { get } from "../api.js";

// Classes that wait for a reviewer are gathered under these headings, above the tree itself.
const HEADINGS = [
  ["unplaced", "Unplaced classes"],
  ["groups", "Unnamed groups"],
];

export async function loadClasses() {
  const rows = await get("tree");
  const byKey = new Map(rows.map((row) => [row.concept, row]));
  for (const row of rows) {
    row.children = [];
    row.parents = row.parents.map((key) => byKey.get(key)).filter(Boolean);
  }
  const headings = HEADINGS.map(([waiting, label]) => {
    const heading = { concept: `\n${waiting}`, label, heading: true, children: [], parents: [] };
    rows.filter((row) => row.waiting === waiting).forEach((row) => row.parents.push(heading));
    return heading;
  });
  rows.forEach((row) => row.parents.forEach((parent) => parent.children.push(row)));
  rows.forEach((row) => (row.size = row.children.length && reach([row], "children").size - 1));
  headings.forEach((heading) => (heading.size = heading.children.length));
  const tops = rows.filter((row) => !row.parents.length).sort((a, b) => Boolean(b.size) - Boolean(a.size));
  return { all: rows, byKey, roots: [...headings.filter((heading) => heading.size), ...tops] };
}

/** These classes, and all that their "parents" or their "children" lead to. */
export function reach(classes, direction) {
  const found = new Set(classes);
  for (const one of found) one[direction].forEach((next) => found.add(next));
  return found;
}
