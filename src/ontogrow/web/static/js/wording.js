// How numbers, relations and decisions are put into words.

export const number = (value) => (value ?? 0).toLocaleString("en");

export const decimal = (value) => (value === null || value === undefined ? "" : value.toFixed(2));

export const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

export const times = (count) => ({ 1: "once", 2: "twice" })[count] ?? `${number(count)} times`;

/** For matching: without case or accents. */
export const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase();

/** "chop", "bake in", "boil (subject)". */
export function slot({ verb, role }) {
  return { object: verb, subject: `${verb} (subject)` }[role] ?? `${verb} ${role}`;
}

export function relation(verb, role, term) {
  return role === "subject" ? `${term} · ${verb}` : `${slot({ verb, role })} ${term}`;
}

/** A row of the queue, or a decision. */
export function statement({ kind, item, target, role, item_label: from = item, target_label: to = target }) {
  if (kind === "relation") return relation(item, role, target);
  if (kind === "parent") return `${from} → ${to}`;
  if (kind === "rename") return `${from} renamed ${to}`;
  return kind === "merge" ? `${from} merged into ${to}` : item;
}

export const KINDS = {
  term: "Term",
  relation: "Relation",
  parent: "Parent",
  rename: "Rename",
  merge: "Merge",
};

export const ORIGINS = {
  seed: "From the seed",
  glossary: "New, from the glossary",
  corpus: "New, from the documents",
  group: "New, groups its children",
  role: "New, a role and not a kind",
  decision: "New, made by you",
};
