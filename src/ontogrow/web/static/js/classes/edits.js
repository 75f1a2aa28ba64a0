// The edits of a class. Each asks its question, makes one action, and resolves to the class to show next.
// `one` is a class's card, as the server gives it.

import { get } from "../api.js";
import { act, decide } from "../decisions.js";
import { h } from "../dom.js";
import { boxes, form, pick } from "../parts/dialogs.js";
import { counted, decimal } from "../wording.js";

export const TOP = { name: "", label: "the top of the tree" };

const edit = async (body, label) => (await act("classes", () => body, label)).concept;

function field(label, value = "", tag = "input") {
  const input = h(tag, tag === "input" ? { type: "text" } : { rows: 4, onkeydown });
  function onkeydown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    input.form.requestSubmit();
  }
  input.value = value;
  input.select();
  function read(required = true) {
    const text = input.value.trim().replace(/\s+/g, " ");
    if (required && !text) throw new Error(`${label} cannot be empty.`);
    return text;
  }
  return [h("label", label, input), read];
}

/** With no class given, the new one goes at the top. */
export function add(one) {
  const [[labelField, label], [textField, text]] = [
    field("Label"),
    field("Definition, if any", "", "textarea"),
  ];
  const title = one ? `Add a class under “${one.label}”` : "Add a class at the top";
  return form(title, [labelField, textField], "Add", () =>
    edit({ edit: "add", label: label(), target: one?.concept, text: text(false) }, `Added “${label()}”`),
  );
}

export function rename(one) {
  const [labelField, label] = field("Label", one.label);
  const verb = one.origin === "role" ? "Name" : "Rename";
  return form(`${verb} “${one.label}”`, [labelField, h("p.quiet", "The IRI stays as it is.")], verb, () =>
    edit({ edit: "rename", concept: one.concept, label: label() }, `Renamed “${one.label}” to “${label()}”`),
  );
}

export function define(one) {
  const [textField, text] = field("Definition", one.definition ?? "", "textarea");
  return form(`Define “${one.label}”`, textField, "Define", () => setDefinition(one, text()));
}

export function setDefinition(one, text) {
  return edit({ edit: "define", concept: one.concept, text }, `Defined “${one.label}”`);
}

export function addSynonym(one) {
  const [textField, text] = field("Synonym");
  return form(`Another name for “${one.label}”`, textField, "Add", async () => {
    await decide(
      [{ kind: "synonym", item: one.concept, target: text(), verdict: "accept" }],
      `Added “${text()}”`,
    );
  });
}

export function move(one) {
  const likeliest = one.placements.map((row) => ({ ...row, note: decimal(row.score) }));
  async function find(text) {
    if (!text) return [...likeliest, TOP];
    const refusal = (row) =>
      row.name === one.concept
        ? "A class cannot be its own parent."
        : `“${row.label}” is under “${one.label}”, so it cannot also be above it. Move it out first.`;
    const rows = await findClasses(text, one.concept);
    return rows.map((row) => ({ ...row, refusal: row.within && refusal(row) }));
  }
  return pick(`Move “${one.label}” under…`, "Find a class", find, (parent) => moveUnder(one, parent));
}

/** A class with one parent leaves it. A term that is no class yet becomes one. */
export function moveUnder(one, parent, leaving = onlyParent(one)) {
  const said = `Put “${one.label}” ${parent === TOP ? "at the top" : `under “${parent.label}”`}`;
  return edit({ edit: "move", concept: one.concept ?? one.name, target: parent.name, leaving }, said);
}

function onlyParent({ parents }) {
  const kinds = parents.filter((parent) => !parent.group);
  return kinds.length === 1 ? kinds[0].name : null;
}

/** A class of the seed always survives. */
export function merge(one) {
  const find = async (text) =>
    text ? (await findClasses(text)).filter((row) => row.name !== one.concept) : [];
  return pick(`Merge “${one.label}” into…`, "Find a class", find, (other) => {
    const own = { name: one.concept, label: one.label };
    const [from, into] = one.status === "seed" ? [other, own] : [own, other];
    return edit(
      { edit: "merge", concept: from.name, target: into.name },
      `Merged “${from.label}” into “${into.label}”`,
    );
  });
}

export function split(one) {
  const [[labelField, label], ticked] = [field("Label of the new class beside it"), new Set()];
  const movable = one.children.filter((child) => child.link !== "seed");
  const fields = [
    labelField,
    h("b", "Children that move there"),
    boxes(movable, ticked, (child) => child.label),
  ];
  return form(`Split “${one.label}”`, fields, "Split", () => {
    const body = {
      edit: "split",
      concept: one.concept,
      label: label(),
      members: [...ticked].map((child) => child.name),
    };
    if (!ticked.size) throw new Error("Choose at least one child.");
    return edit(body, `Split ${counted(ticked.size, "class", "classes")} off into “${label()}”`);
  });
}

export function remove(one) {
  const branch = h("input", { type: "checkbox" });
  const fields = [
    h(
      "p",
      "It stays out through any rebuild, until you undo this.",
      one.children.length && " Its children move up to its parent.",
    ),
    one.children.length && h("label.tick", branch, "Remove the whole branch under it too"),
  ];
  return form(`Remove “${one.label}”`, fields, "Remove", async () => {
    const said = `Removed ${branch.checked ? "the branch " : ""}“${one.label}”`;
    await edit({ edit: "remove", concept: one.concept, branch: branch.checked }, said);
    return one.parents[0]?.name ?? "";
  });
}

async function findClasses(text, within) {
  const { rows } = await get("search", { text, classes: true, within, limit: 100 });
  return rows.map((row) => ({ ...row, note: row.parent && `under ${row.parent}` }));
}
