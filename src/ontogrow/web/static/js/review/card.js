// One proposal: what it says, why it was made, and the sentences behind it.

import { h } from "../dom.js";
import { chips, classChip, facts, slotChip, termChip, trail, verbChip } from "../parts/marks.js";
import { sentenceList } from "../parts/sentences.js";
import { counted, decimal, relation, slot, times } from "../wording.js";

const QUESTIONS = {
  term: "Is this a term of the domain?",
  relation: "No document says this. Does it make sense?",
};

export function question(row) {
  if (row.kind === "parent") return `Is every “${row.item_label}” a kind of “${row.target_label}”?`;
  return row.role === "subject"
    ? `No document says this. Can “${row.target}” be the subject?`
    : QUESTIONS[row.kind];
}

export function headline({ kind, item_label: item, target_label: target, role }) {
  if (kind === "term") return h("span.noun", item);
  if (kind === "parent")
    return [h("span.noun", item), h("span.joint", " is a kind of "), h("span.noun", target)];
  const [verb, noun] = [h("span.verb", item), h("span.noun", target)];
  if (role === "subject") return [noun, " ", verb];
  return [verb, role === "object" ? " " : h("span.joint", ` ${role} `), noun];
}

export function details(row, card) {
  const reasons = { term: termReasons, relation: relationReasons, parent: parentReasons }[row.kind](card);
  const source = card.source_verb && `Sentences with “${relation(card.source_verb, card.role, card.object)}”`;
  return [
    h("section", h("h2", "Why it is proposed"), facts(reasons)),
    h(
      "section",
      h("h2", source || "In the documents"),
      sentenceList(card.sentences, [row.item_label, row.target_label].filter(Boolean)),
      card.parts?.length && [h("h2", "Parts of the score"), scoreParts(card.parts)],
    ),
  ];
}

function termReasons(card) {
  const standing =
    card.status === "proposed" ? "It scores well enough to be kept." : "It is left out unless you accept it.";
  const variants = card.variants.filter((form) => form.toLowerCase() !== card.term.toLowerCase());
  return [
    ["Use", `Found ${times(card.count)}. ${standing}`],
    ["Also written", variants.slice(0, 6).join(", ")],
    ["Goes with the verbs", chips(card.slots.map(slotChip))],
    ["Placed under", chips(card.parents.map((parent) => classChip(parent)))],
    [
      `Other terms on “${card.head}”`,
      chips(card.kin.map(({ term, status }) => termChip(term, { look: status }))),
    ],
  ];
}

function relationReasons(card) {
  const source = card.source_verb;
  const said = `The documents say “${relation(source, card.role, card.object)}” ${times(card.source_count)}.`;
  const standing =
    card.status === "validated"
      ? "The proposal is in the ontology unless you reject it."
      : "The proposal is left out unless you accept it.";
  const shared = `“${card.verb}” and “${source}” share ${counted(card.common_count, "term")}`;
  return [
    ["Source", source && `${said} ${standing}`],
    [shared, chips(card.common.map((term) => termChip(term)))],
    [
      `“${slot(card)}” ${card.common.length ? "also " : ""}takes`,
      chips(card.own.map((term) => termChip(term))),
    ],
    ["Verb cluster", chips(card.cluster_verbs.map(verbChip))],
  ];
}

function parentReasons(card) {
  return [
    [
      "Evidence",
      card.basis.length &&
        h(
          "ul.reasons",
          card.basis.map((reason) => h("li", reason)),
        ),
    ],
    ["The parent is under", trail(card.lineage)],
    ["Beside it", chips(card.siblings.map((sibling) => classChip(sibling)))],
    ["Under it", chips(card.children.map((child) => classChip(child)))],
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
