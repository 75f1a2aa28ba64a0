// The page of one class, or of a term that is not a class.

import { h } from "../dom.js";
import { graph } from "../parts/graph.js";
import { badge, chips, classChip, facts, meter, panel, slotChip, trail } from "../parts/marks.js";
import { sentenceList } from "../parts/sentences.js";
import { relationPanels, table, verdictButtons } from "../parts/tables.js";
import { conceptAddress, verbAddress } from "../routes.js";
import { counted, decimal, ORIGINS, slot, times } from "../wording.js";

const IN_GRAPH = 10;

export function conceptView(page, editButtons) {
  const { concept, terms } = page;
  const [term] = terms;
  const label = concept?.label ?? term.term;
  const seeded = concept?.origin === "seed";
  const origin = concept
    ? badge(ORIGINS[concept.origin] ?? "New", seeded ? "seed" : "new")
    : badge("Term, not a class", "");
  const names = new Set([...(concept?.synonyms ?? []), ...terms.flatMap((one) => one.variants)]);
  const others = [...names].filter((name) => name.toLowerCase() !== label.toLowerCase());
  const asTerm = term && [
    h(
      "span",
      term.count ? `Found ${times(term.count)}, score ${decimal(term.score)}` : "Not in the documents",
    ),
    verdictButtons({ kind: "term", item: term.term }, term.status),
  ];
  return [
    h(
      "header.title",
      h("div", trail(page.lineage), h("h1", label, origin)),
      concept && h(".buttons", editButtons),
    ),
    concept?.definition && h("p.definition", concept.definition),
    facts([
      ["As a term", asTerm],
      ["Also written", others.slice(0, 8).join(", ")],
      ["Holds for the whole class", chips(page.lifted.slice(0, 8).map(slotChip))],
      ["IRI", concept?.iri && h("code", concept.iri)],
    ]),
    panel("Neighbourhood", neighbourhood(page, label)),
    concept && h(".pair", parentsPanel(page), childrenPanel(page)),
    term && relationPanels(page, "verb"),
    term && panel("In the documents", sentenceList(page.sentences)),
  ];
}

function parentsPanel({ concept, parents, placements }) {
  const verdicts = (row) => {
    const link = { kind: "parent", item: concept.concept, target: row.name };
    if (row.link === "seed") return badge("seed");
    return verdictButtons(
      { ...link, item_label: concept.label, target_label: row.label },
      row.link === "decision" && "accepted",
    );
  };
  const parent = (row) => [
    h("a", { href: conceptAddress(row.name) }, row.label),
    h("small.basis", row.basis?.join("; ")),
  ];
  const columns = [
    ["Class", parent],
    ["Score", (row) => row.link !== "seed" && meter(row.score)],
    ["", verdicts],
  ];
  const places = chips(placements.map((row) => classChip({ ...row, origin: "seed" }, decimal(row.score))));
  return panel("Parents", [
    parents.length ? table(columns, parents) : h("p.quiet", "It is at the top of the tree."),
    places && facts([["Likeliest places in the seed", places]]),
  ]);
}

function childrenPanel({ children: { rows, total } }) {
  const content = chips(rows.map((row) => classChip(row))) || h("p.quiet", "Nothing is under it.");
  return panel("Children", content, total && counted(total, "class", "classes"));
}

function neighbourhood({ parents, children, attested, induced }, label) {
  const ofClass = (row) => ({
    id: `class ${row.name}`,
    label: row.label,
    href: conceptAddress(row.name),
    look: row.origin === "seed" ? "seed" : "new",
  });
  const ofVerb = (look) => (row) => ({
    id: slot(row),
    label: slot(row),
    href: verbAddress(row.verb, row.role),
    look,
  });
  const above = parents.map(ofClass);
  const below = children.rows.slice(0, IN_GRAPH).map(ofClass);
  const guessed = induced.rows.filter((row) => ["validated", "accepted"].includes(row.status)).slice(0, 3);
  const stated = attested.rows.filter((row) => row.status !== "rejected");
  const room = IN_GRAPH - guessed.length - (below.length ? above.length : 0);
  const verbs = [
    ...stated.slice(0, Math.max(room, 0)).map(ofVerb("verb")),
    ...guessed.map(ofVerb("verb induced")),
  ];
  const [left, right] = below.length ? [[...above, ...verbs], below] : [above, verbs];
  const leftTitle = [above.length && "Parents", below.length && verbs.length && "Verbs"]
    .filter(Boolean)
    .join(" · ");
  return graph(
    [
      { title: leftTitle, nodes: left },
      { title: "", nodes: [{ id: "", label, look: "centre" }] },
      { title: below.length ? "Children" : "Verbs", nodes: right },
    ],
    [...left.map((node) => [node.id, "", node.look]), ...right.map((node) => ["", node.id, node.look])],
  );
}
