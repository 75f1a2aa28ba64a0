// The classes as a graph: each with its children and the number of classes below it.

import { get } from "../api.js";
import { plain } from "../wording.js";

export async function loadClasses() {
  const rows = await get("tree");
  const byKey = new Map(rows.map((row) => [row.concept, row]));
  for (const row of rows) {
    row.children = [];
    row.parents = row.parents.map((key) => byKey.get(key)).filter(Boolean);
    row.words = plain([row.label, ...row.synonyms].join("\n"));
  }
  rows.forEach((row) => row.parents.forEach((parent) => parent.children.push(row)));
  rows.forEach((row) => (row.size = row.children.length && reach([row], "children").size - 1));
  const rank = (row) => (row.origin === "role" ? 2 : row.size ? 0 : 1);
  const roots = rows.filter((row) => !row.parents.length).sort((a, b) => rank(a) - rank(b));
  return { all: rows, byKey, roots };
}

/** These classes, and all that their "parents" or their "children" lead to. */
export function reach(classes, direction) {
  const found = new Set(classes);
  for (const one of found) one[direction].forEach((next) => found.add(next));
  return found;
}

/** Whole labels first, then those that start with the text; the larger first among equals. */
export function matching(classes, text) {
  const wanted = plain(text.trim());
  const closeness = (row) => row.words.startsWith(wanted) + `${row.words}\n`.startsWith(`${wanted}\n`);
  const found = classes.filter((row) => row.words.includes(wanted));
  return found.sort((a, b) => closeness(b) - closeness(a) || b.size - a.size);
}
