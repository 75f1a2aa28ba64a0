// The page of one verb.

import { button, h } from "../dom.js";
import { graph } from "../parts/graph.js";
import { chipList, listing, served, table } from "../parts/lists.js";
import { badge, chips, classChip, facts, link, meter, panel, tabs, verbChip } from "../parts/marks.js";
import { relationPanels } from "../parts/relations.js";
import { sentenceListing } from "../parts/sentences.js";
import { address, go, verbAddress } from "../routes.js";
import { ASIUM, decimal, number, slot } from "../wording.js";

export function verbView(page, compare) {
  const { verb, role } = page;
  return [
    h(
      "header.title",
      h("h1", verb, badge("Verb", "relation")),
      h(".buttons", button("Compare with…", compare, { key: "C" })),
    ),
    slotTabs(page, (chosen) => go(verbAddress(verb, chosen))),
    facts([
      ["Verb cluster", chips((page.clusters[0]?.verbs ?? []).map(verbChip))],
      [
        "Takes these classes as a whole",
        page.lifted.length && chipList("classes", page.lifted, (row) => classChip(row), { first: 10 }),
      ],
    ]),
    panel("Neighbourhood", neighbourhood(page), "+ expands a node"),
    relationPanels(page, "object"),
    h(
      ".pair",
      panel("Similar verbs", similarTable(page), `in the slot “${role}”`),
      panel("In the documents", sentenceListing(served("sentences", { kind: "relation", item: verb, role }))),
    ),
  ];
}

/** The chosen slot is always among those shown. */
export function slotTabs({ slots, role }, choose) {
  const draw = (rows) => {
    const shown = slots.filter((one) => rows.includes(one) || one.role === role);
    return tabs(
      shown.map((one) => [one.role, [one.role, h("small", number(one.count))]]),
      role,
      choose,
    );
  };
  return listing("slots", slots, draw, { first: 7, few: 30 });
}

function similarTable({ verb, role, similar }) {
  const columns = [
    ["Verb", (row) => link(verbAddress(row.verb, role), row.verb)],
    ["Likeness", (row) => meter(row.score)],
    ["Asium", (row) => decimal(row.asium)],
    ["Common", (row) => number(row.common)],
    ["", (row) => link(address("verbs", { name: verb, with: row.verb, role }), "Compare", "action")],
  ];
  const meaning = `Likeness is high when two verbs take the same telling nouns, and not just those that every verb takes. ${ASIUM} Common counts those terms.`;
  return [
    similar.length && h("p.hint", meaning),
    table("similar verbs", columns, similar, { nothing: "No other verb takes the same terms in this slot." }),
  ];
}

function neighbourhood({ verb, role, attested, induced, similar }) {
  const term = (predicate) => (row) => ({
    predicate,
    outgoing: true,
    name: row.object,
    label: row.object,
    status: row.term_status ?? row.status,
  });
  const alike = (row) => ({
    predicate: "is used like",
    outgoing: false,
    name: `\n${row.verb}`,
    label: row.verb,
    status: "verb",
    href: verbAddress(row.verb, role),
  });
  const admitted = induced.filter((row) => ["validated", "accepted"].includes(row.status));
  const links = [
    ...attested.map(term("takes")),
    ...admitted.map(term("may take")),
    ...similar.slice(0, 10).map(alike),
  ];
  return graph({ name: `\n${verb}`, label: slot({ verb, role }) }, links);
}
