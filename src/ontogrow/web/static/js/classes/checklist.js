// Reviews a parent's children, or its whole branch, as one action.

import { get } from "../api.js";
import { decide } from "../decisions.js";
import { button, fill, h } from "../dom.js";
import { boxes, form } from "../parts/dialogs.js";
import { tabs } from "../parts/marks.js";
import { counted } from "../wording.js";

const SCOPES = [
  [false, "Its children"],
  [true, "The whole branch"],
];
const UNTICKED = [
  ["", "left undecided"],
  ["parent", "taken from under that parent"],
  ["term", "removed"],
];

export async function checklist(one) {
  const all = await get("branch", { name: one.concept });
  const [ticked, place] = [new Set(all), h(".checklist")];
  const fate = h(
    "select",
    UNTICKED.map(([value, label]) => h("option", { value }, label)),
  );
  let rows;

  function draw(deep) {
    rows = all.filter((row) => deep || row.depth === 1);
    const describe = (row) =>
      h(
        "span",
        h("b", row.label),
        deep && h("span.joint", ` → ${row.parent_label}`),
        h("small.basis", row.definition),
      );
    const tickAll = (on) => () => {
      rows.forEach((row) => ticked[on ? "add" : "delete"](row));
      draw(deep);
    };
    const plain = { look: ".plain" };
    fill(
      place,
      h(
        ".actions",
        tabs(SCOPES, deep, draw),
        h(".gap"),
        button("Tick all", tickAll(true), plain),
        button("Tick none", tickAll(false), plain),
      ),
      rows.length ? boxes(rows, ticked, describe) : h("p.quiet", "Nothing here is left to review."),
    );
  }

  async function save() {
    const verdicts = (row) =>
      ticked.has(row)
        ? row.shown.map((part) => ({ ...part, verdict: "accept" }))
        : row.shown
            .filter((part) => part.kind === fate.value)
            .map((part) => ({ ...part, verdict: "reject" }));
    const decided = rows.map(verdicts).filter((parts) => parts.length);
    if (!decided.length) throw new Error("Nothing is ticked.");
    await decide(
      decided.flat(),
      `Reviewed ${counted(decided.length, "class", "classes")} under “${one.label}”`,
    );
  }

  draw(false);
  const rule = h("label.tick", "Ticked classes are accepted as shown. The others are", fate);
  return form(`Review what is under “${one.label}”`, [place, rule], "Save", save);
}
