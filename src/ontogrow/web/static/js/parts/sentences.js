// Sentences from the documents, with the words that matter marked.

import { h } from "../dom.js";
import { sentenceAddress } from "../routes.js";
import { listing } from "./lists.js";

const CONTEXT = 160; // Characters kept on each side of the marks.

/** Where a sentence stands, as a link that opens it there. */
export function citation(row) {
  const place = [row.document, row.page && `, page ${row.page}`];
  return (
    row.document && h("cite", h("a", { href: sentenceAddress(row), title: "Open in its document" }, place))
  );
}

/** `words` are marked in a sentence that comes without offsets. */
export function sentenceList(rows, words = []) {
  return h(
    "ul.sentences",
    rows.map((row) => h("li", h("p", marked(row, words.filter(Boolean))), citation(row))),
  );
}

export function sentenceListing(source, { item_label: item, target_label: target } = {}, id = undefined) {
  const nothing = "No sentence in the documents shows this.";
  return listing("sentences", source, (rows) => sentenceList(rows, [item, target]), {
    first: 6,
    nothing,
    id,
  });
}

function marked(row, words) {
  const letters = Array.from(row.sentence); // The server counts code points.
  const given = [
    [row.start, row.end, "noun"],
    [row.verb_start, row.verb_end, "verb"],
  ];
  const spans = (row.start === null ? words.map((word) => spanOf(word, row.sentence)) : given)
    .filter((span) => span && span[0] !== null)
    .sort((a, b) => a[0] - b[0]);
  let at = Math.max(0, (spans[0]?.[0] ?? 0) - CONTEXT);
  const pieces = [at > 0 && "…"];
  for (const [start, end, look] of spans) {
    if (start < at) continue;
    pieces.push(letters.slice(at, start).join(""), h(`mark.${look}`, letters.slice(start, end).join("")));
    at = end;
  }
  const last = at + CONTEXT * (spans.length ? 1 : 2);
  return [pieces, letters.slice(at, last).join(""), last < letters.length && "…"];
}

function spanOf(word, sentence) {
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const found = new RegExp(`(?<!\\p{L})${literal}\\p{L}{0,2}`, "iu").exec(sentence);
  if (!found) return null;
  const start = Array.from(sentence.slice(0, found.index)).length;
  return [start, start + Array.from(found[0]).length, "noun"];
}
