// The page of one verb.

import { button, h } from "../dom.js";
import { graph } from "../parts/graph.js";
import { badge, chips, classChip, facts, meter, panel, tabs, verbChip } from "../parts/marks.js";
import { sentenceList } from "../parts/sentences.js";
import { relationPanels, table } from "../parts/tables.js";
import { address, conceptAddress, go, verbAddress } from "../routes.js";
import { decimal, number, slot } from "../wording.js";

const SLOTS_SHOWN = 10;

export function verbView(page, compare) {
  const { verb, role } = page;
  const slots = page.slots
    .filter((one, at) => at < SLOTS_SHOWN || one.role === role)
    .map((one) => [one.role, [one.role, h("small", number(one.count))]]);
  return [
    h(
      "header.title",
      h("h1", verb, badge("Verb", "relation")),
      h(".buttons", button("Compare with…", compare, { key: "C" })),
    ),
    tabs(slots, role, (chosen) => go(verbAddress(verb, chosen))),
    facts([
      ["Verb cluster", chips((page.clusters[0]?.verbs ?? []).map(verbChip))],
      ["Takes these classes as a whole", chips(page.lifted.slice(0, 10).map((row) => classChip(row)))],
    ]),
    panel("Neighbourhood", neighbourhood(page), "dashed links are induced"),
    relationPanels(page, "object"),
    h(
      ".pair",
      panel("Similar verbs", similarTable(page)),
      panel("In the documents", sentenceList(page.sentences)),
    ),
  ];
}

function similarTable({ verb, role, similar }) {
  if (!similar.length) return h("p.quiet", "No other verb takes the same terms.");
  const columns = [
    ["Verb", (row) => h("a", { href: verbAddress(row.verb) }, row.verb)],
    ["Likeness", (row) => meter(row.score)],
    ["Asium", (row) => decimal(row.asium)],
    ["Common", (row) => number(row.common)],
    ["", (row) => h("a.action", { href: address("verbs", { name: verb, with: row.verb, role }) }, "Compare")],
  ];
  return table(columns, similar);
}

function neighbourhood({ verb, role, attested, induced, similar, shared }) {
  const ofTerm =
    (look) =>
    ({ object }) => ({ id: `term ${object}`, label: object, href: conceptAddress(object), look });
  const guessed = induced.rows.filter((row) => ["validated", "accepted"].includes(row.status)).slice(0, 3);
  const stated = attested.rows.filter((row) => row.status !== "rejected").slice(0, 10 - guessed.length);
  const terms = [...stated.map(ofTerm("new")), ...guessed.map(ofTerm("new induced"))];
  const links = [...shared, ...guessed.map((row) => ({ verb: row.source_verb, object: row.object }))];
  const linked = (other) =>
    links.some((link) => link.verb === other && terms.some((term) => term.label === link.object));
  const close = similar
    .map((row) => row.verb)
    .filter(linked)
    .slice(0, 5);
  const others = [...new Set([...close, ...guessed.map((row) => row.source_verb).filter(Boolean)])];
  return graph(
    [
      { title: "", nodes: [{ id: "", label: slot({ verb, role }), look: "centre" }] },
      { title: "Takes", nodes: terms },
      {
        title: "Also taken by",
        nodes: others.map((other) => ({
          id: other,
          label: other,
          href: verbAddress(other, role),
          look: "verb",
        })),
      },
    ],
    [
      ...terms.map((term) => ["", term.id, term.look]),
      ...links.map((link) => [`term ${link.object}`, link.verb, "verb"]),
    ],
  );
}
