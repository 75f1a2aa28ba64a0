// One card of the queue: what it proposes, why, and the sentences behind it.

import { usage } from "../classes/concept.js";
import { checklist } from "../classes/checklist.js";
import { definitionPart, parentsPart, part, synonymsPart } from "../classes/parts.js";
import { button, h } from "../dom.js";
import { chipList } from "../parts/lists.js";
import { chips, classChip, facts, link, termChip, verbChip } from "../parts/marks.js";
import { statementTable } from "../parts/relations.js";
import { sentenceList } from "../parts/sentences.js";
import { conceptAddress } from "../routes.js";
import { counted, decimal, number, relation, slot, STATUSES, times } from "../wording.js";

export function headline({ kind, item_label: item, target_label: target, role }) {
  if (kind === "term") return item;
  if (kind === "statement") return [item, h("span.verb", ` ${role} `), target];
  const verb = h("span.verb", item);
  if (role === "subject") return [target, " ", verb];
  return [verb, role === "object" ? " " : h("span.joint", ` ${role} `), target];
}

/** `open(edit)` runs an edit of the card's class. */
export function details(row, card, open) {
  const columns = { term: classColumns, statement: statementColumns, relation: relationColumns }[row.kind];
  return columns(card, row, open).map((column) => h(".column", column));
}

function classColumns(card, row, open) {
  const all = (text) => link(conceptAddress(card.concept ?? row.item), text, "action");
  const more = card.statement_count > card.statements.length && all(`All ${number(card.statement_count)}`);
  const review = button("Checklist", () => open(checklist), { key: "C", look: ".plain.small" });
  const children = chipList("children", card.children, (child) => classChip(child), {
    first: 12,
    id: row.key,
  });
  return [
    [definitionPart(card, open), synonymsPart(card, open), parentsPart(card, open)],
    [
      card.statements.length &&
        part("Statements", statementTable(card.statements, { own: card.concept, id: row.key }), more),
      card.children.length && part(card.origin === "role" ? "Members" : "Children", children, review),
      part("In the documents", [h("p.hint", usage(card)), sentenceList(card.sentences)]),
    ],
  ];
}

function statementColumns(card, row) {
  const end = (one) => [
    link(conceptAddress(one.concept), one.label, "named"),
    h("small.basis", one.definition),
  ];
  return [
    part(
      "Why it is proposed",
      facts([
        ["Use", `The documents say it ${times(card.count)}. ${STATUSES[card.status]}`],
        ["Subject", end(card.ends[0])],
        ["Object", end(card.ends[1])],
      ]),
    ),
    part("In the documents", sentenceList(card.sentences, [row.item_label, row.target_label])),
  ];
}

function relationColumns(card) {
  const source = card.source_verb && `“${relation(card.source_verb, card.role, card.object)}”`;
  const terms = (rows) => chips(rows.map((one) => termChip(one.object, { look: one.status })));
  const reasons = facts([
    [
      "Source",
      [source && `The documents say ${source} ${times(card.source_count)}. `, STATUSES[card.status]],
    ],
    [
      `“${card.verb}” and “${card.source_verb}” share ${counted(card.common_count, "term")}`,
      terms(card.common),
    ],
    [`“${slot(card)}” ${card.common.length ? "also " : ""}takes`, terms(card.own)],
    [
      `Like “${card.object}”, and said with “${slot(card)}”`,
      chips((card.sisters ?? []).map((term) => termChip(term))),
    ],
    ["Verb cluster", chips(card.cluster_verbs.map(verbChip))],
  ]);
  return [
    part("Why it is proposed", reasons),
    [
      source && part(`Sentences with ${source}`, sentenceList(card.sentences)),
      card.parts?.length && part("What raises and lowers the score", scoreParts(card.parts)),
    ],
  ];
}

function scoreParts(parts) {
  const largest = Math.max(...parts.map((part) => Math.abs(part.value)), 1e-9);
  const row = ({ name, value }) => [
    h("span", name),
    h(
      "span.swing",
      h("span", { class: value < 0 ? "against" : "for", "--share": Math.abs(value) / largest }),
    ),
    h("span.value", `${value < 0 ? "−" : "+"}${decimal(Math.abs(value))}`),
  ];
  return h(".parts", parts.map(row));
}
