// The page of one class, or of a term that is not a class.

import { h } from "../dom.js";
import { graph } from "../parts/graph.js";
import { chipList, served } from "../parts/lists.js";
import { badge, classChip, facts, panel, slotChip, statusBadge, trail } from "../parts/marks.js";
import { relationPanels, statementTable, verdictButtons } from "../parts/relations.js";
import { sentenceListing } from "../parts/sentences.js";
import { counted, ORIGINS, times } from "../wording.js";
import { definitionPart, parentsPart, synonymsPart } from "./parts.js";

export function conceptView(one, editButtons, open) {
  const [term] = one.terms;
  const name = one.concept ?? term.term;
  const verdicts =
    one.status !== "seed" && verdictButtons({ kind: "term", item: name, item_label: one.label }, one.status);
  const about = (kind) => served(kind, { kind: "term", item: name });
  return [
    h("header.title", h("div", trail(one.lineage), h("h1", one.label, badges(one), verdicts))),
    one.concept && h(".actions", editButtons),
    facts([
      ["Use", usage(one)],
      ["IRI", one.iri && h("code", one.iri)],
    ]),
    h(
      ".pair",
      h(".panel", definitionPart(one, open), synonymsPart(one, open)),
      h(".panel", parentsPart(one, open)),
    ),
    panel("Neighbourhood", graph({ name, label: one.label }, one.links), "+ expands a node"),
    one.children.length &&
      panel(
        "Children",
        chipList("children", one.children, (row) => classChip(row)),
        counted(one.children.length, "class", "classes"),
      ),
    one.concept &&
      panel("Statements", statementTable(served("statements", { concept: name }), { own: name })),
    term && panel("In the documents", sentenceListing(about("sentences"))),
    term && relationPanels(one, "verb"),
    one.lifted.length &&
      panel("Verbs that take the class as a whole", chipList("verbs", one.lifted, slotChip)),
  ];
}

export function badges(one) {
  const sort = one.concept ? (one.individual ? "Individual" : ORIGINS[one.origin]) : "Term, not a class";
  return [
    sort && badge(sort, one.status === "seed" && "seed"),
    one.status !== "seed" && statusBadge(one.status),
  ];
}

export function usage({ concept, label, count, terms, verbs }) {
  const forms = [...new Set(terms.flatMap((term) => term.variants))].filter(
    (form) => form.toLowerCase() !== label.toLowerCase(),
  );
  if (!terms.length) return verbs?.length ? `Its members all go with: ${verbs.join(", ")}.` : "";
  const reason = terms[0].reason?.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
  const found = count
    ? `Found ${times(count)}${forms.length ? `, also as ${forms.slice(0, 4).join(", ")}` : ""}.`
    : "Not in the documents.";
  return [found, !concept && reason && ` ${reason}`];
}
