// How numbers, relations and decisions are put into words.

export const number = (value) => (value ?? 0).toLocaleString("en");

export const decimal = (value) => (value === null || value === undefined ? "" : value.toFixed(2));

export const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

export const times = (count) => ({ 1: "once", 2: "twice" })[count] ?? `${number(count)} times`;

const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase();

/** Tests whether a text holds each typed word, whatever its case and accents. */
export function matcher(typed) {
  const words = plain(typed).match(/[\p{L}\p{N}]+/gu) ?? [typed.trim()];
  return (text) => words.every((word) => plain(text).includes(word));
}

export const percent = (share) => `${Math.floor(100 * share + 1e-9)}%`;

/** "chop", "bake in", "boil (subject)". */
export function slot({ verb, role }) {
  return { object: verb, subject: `${verb} (subject)` }[role] ?? `${verb} ${role}`;
}

export function relation(verb, role, term) {
  return role === "subject" ? `${term} · ${verb}` : `${slot({ verb, role })} ${term}`;
}

/** A row of the queue, or a decision. */
export function phrase({ kind, item, target, role, item_label: from = item, target_label: to = target }) {
  const phrases = {
    relation: relation(item, role, target),
    statement: `${from} · ${role} · ${to}`,
    rename: `${from} renamed ${to}`,
    merge: `${from} merged into ${to}`,
    definition: `${from}: ${target}`,
    synonym: `${from} = ${target}`,
  };
  return phrases[kind] ?? (to ? `${from} → ${to}` : from);
}

export const ORIGINS = {
  seed: "From the seed",
  glossary: "From the glossary",
  role: "Unnamed group",
  decision: "Added by a reviewer",
};

export const STATUSES = {
  proposed: "It is in the ontology unless you reject it.",
  validated: "It scores well enough to be in the ontology, unless you reject it.",
  candidate: "It stays out of the ontology unless you accept it.",
  accepted: "A reviewer has accepted it.",
  rejected: "A reviewer has rejected it.",
};

export const ASIUM =
  "Asium is the share of the two verbs' uses that falls on the terms that both take, on a log scale from 0 to 1.";
