// The parts of a class, each with the controls that change it. The review card and the class's page share them.

import { attempt } from "../decisions.js";
import { button, h } from "../dom.js";
import { badge, link, meter } from "../parts/marks.js";
import { verdictButtons } from "../parts/relations.js";
import { citation } from "../parts/sentences.js";
import { conceptAddress } from "../routes.js";
import { addSynonym, define, move, moveUnder, setDefinition } from "./edits.js";

export function part(title, content, control) {
  return h("section.part", h("h2", title, control), content);
}

/** `open(edit)` runs one of the edits that ask a question. */
export function definitionPart(one, open) {
  const use = (row) => useButton(`the definition “${row.text}”`, () => setDefinition(one, row.text));
  const line = (row) => [
    h("div", h("p", { class: row.status }, row.text), citation(row)),
    one.concept && (row.status === "candidate" ? use(row) : annotationVerdicts(one, "definition", row)),
  ];
  const [standing, others] = [true, false].map((shown) =>
    one.definitions.filter((row) => row.stands === shown),
  );
  const content = [
    standing.length
      ? lines(standing, line)
      : h("p.quiet", others.length ? "None is sure enough to be used." : "The documents give none."),
    others.length &&
      h(
        "details",
        { open: !standing.length },
        h("summary", `Other sentences (${others.length})`),
        lines(others, line),
      ),
  ];
  return part("Definition", content, one.concept && opener("Write", "D", () => open(define)));
}

export function synonymsPart(one, open) {
  const line = (row) => [
    h("div", h("span", { class: row.status }, row.text), row.status === "candidate" && badge("candidate")),
    annotationVerdicts(one, "synonym", row),
  ];
  const content = one.synonyms.length ? lines(one.synonyms, line) : h("p.quiet", "None.");
  return (
    one.concept &&
    part(
      "Synonyms",
      content,
      opener("Add", "Y", () => open(addSynonym)),
    )
  );
}

export function parentsPart(one, open) {
  const name = (row) => link(conceptAddress(row.name), row.label, "named");
  const present = (row) => [
    h("div", name(row), h("small.basis", row.basis?.join("; ")), citation(row)),
    row.link === "proposed" && meter(row.score),
    row.link === "seed"
      ? badge("seed")
      : verdictButtons(
          {
            kind: "parent",
            item: one.concept,
            target: row.name,
            item_label: one.label,
            target_label: row.label,
          },
          row.link,
        ),
  ];
  const offered = (row) => [
    h("div", name(row)),
    meter(row.score),
    useButton(`the parent “${row.label}”`, () => moveUnder(one, row)),
  ];
  const nowhere = one.concept && !one.waiting ? "It is at the top of the tree." : "It has no parent yet.";
  const content = [
    one.parents.length ? lines(one.parents, present) : h("p.quiet", nowhere),
    one.placements.length && [
      h("p.hint", one.parents.length ? "Or instead" : "The likeliest are"),
      lines(one.placements, offered),
    ],
  ];
  return part(
    one.individual ? "Is a" : "Parent",
    content,
    opener("Other parent", "M", () => open(move)),
  );
}

const lines = (rows, draw) =>
  h(
    "ul.lines",
    rows.map((row) => h("li", draw(row))),
  );

const opener = (label, key, onclick) => button(label, onclick, { key, look: ".plain.small" });

function useButton(what, action) {
  return button("Use", () => attempt(what, action), { look: ".small", "aria-label": `Use ${what}` });
}

function annotationVerdicts(one, kind, { text, status }) {
  if (status === "seed") return badge("seed");
  return status && verdictButtons({ kind, item: one.concept, item_label: one.label, target: text }, status);
}
