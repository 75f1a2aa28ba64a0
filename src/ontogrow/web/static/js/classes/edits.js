// Rename, move, merge and split. Each asks its question, and resolves to the class to show next.

import { editClass } from "../decisions.js";
import { h } from "../dom.js";
import { form, pick } from "../parts/dialogs.js";
import { counted } from "../wording.js";
import { matching, reach } from "./model.js";

const OFFERED = 30;

export async function rename(classes, key) {
  const one = classes.byKey.get(key);
  const input = h("input", { type: "text", value: one.label, onfocus: () => input.select() });
  const fields = [
    h("label", "Label", input),
    h("p.quiet", "The IRI stays, and the old label becomes a synonym."),
  ];
  const target = await form(`Rename “${one.label}”`, fields, "Rename", () => freeLabel(classes, input, one));
  if (!target || target === one.label) return null;
  await editClass({ edit: "rename", concept: key, target }, `Renamed “${one.label}” to “${target}”`);
  return key;
}

export async function move(classes, key) {
  const one = classes.byKey.get(key);
  if (!one) throw new Error("That class is gone: it was merged or rejected.");
  const below = reach([one], "children");
  const parent = await pickClass(
    `Move “${one.label}” under…`,
    classes.all.filter((other) => !below.has(other)),
  );
  return parent && moveUnder(one, parent);
}

export async function moveUnder(one, parent) {
  const said = `Moved “${one.label}” under “${parent.label}”`;
  await editClass({ edit: "move", concept: one.concept, target: parent.concept }, said);
  return one.concept;
}

export async function merge(classes, key) {
  const one = classes.byKey.get(key);
  const others = classes.all.filter(
    (other) => other !== one && !(one.origin === "seed" && other.origin === "seed"),
  );
  const other = await pickClass(`Merge “${one.label}” with…`, others);
  if (!other) return null;
  const [from, into] = one.origin === "seed" ? [other, one] : [one, other];
  const edit = { edit: "merge", concept: from.concept, target: into.concept };
  await editClass(edit, `Merged “${from.label}” into “${into.label}”`);
  return into.concept;
}

export async function split(classes, key) {
  const one = classes.byKey.get(key);
  const movable = one.children.filter((child) => child.origin !== "seed");
  if (!movable.length) throw new Error(`“${one.label}” has no new child to split off.`);
  const input = h("input", { type: "text" });
  const boxes = movable.map((child) => h("input", { type: "checkbox", value: child.concept }));
  const fields = [
    h("label", "Label of the new class beside it", input),
    h(
      "fieldset",
      h("legend", "Children that move there"),
      boxes.map((box, at) => h("label", box, movable[at].label)),
    ),
  ];
  const asked = await form(`Split “${one.label}”`, fields, "Split", () => {
    const [target, members] = [
      freeLabel(classes, input),
      boxes.filter((box) => box.checked).map((box) => box.value),
    ];
    if (!members.length) throw new Error("Choose at least one child.");
    return { target, members };
  });
  if (!asked) return null;
  const said = `Split ${counted(asked.members.length, "class", "classes")} off into “${asked.target}”`;
  await editClass({ edit: "split", concept: key, ...asked }, said);
  return asked.target;
}

function pickClass(title, classes) {
  const note = (one) => one.parents[0] && `under ${one.parents[0].label}`;
  const find = (text) =>
    matching(classes, text)
      .slice(0, OFFERED)
      .map((one) => ({ ...one, note: note(one) }));
  return pick(title, "Find a class", find);
}

function freeLabel(classes, input, own) {
  const label = input.value.trim().replace(/\s+/g, " ");
  if (!label) throw new Error("Give a label.");
  if (classes.all.some((other) => other !== own && other.label === label)) {
    throw new Error(`There is a class “${label}” already. Choose another label, or merge the two.`);
  }
  return label;
}
