// The decisions that stand, latest first, each of which can be undone.

import { get } from "./api.js";
import { retract } from "./decisions.js";
import { button, h } from "./dom.js";
import { badge, panel } from "./parts/marks.js";
import { empty, loader } from "./parts/states.js";
import { table } from "./parts/tables.js";
import { warn } from "./parts/toast.js";
import { counted, KINDS, number, statement } from "./wording.js";

const COLUMNS = [
  ["Verdict", (row) => badge(`${row.verdict}ed`)],
  ["Kind", (row) => KINDS[row.kind]],
  ["On", statement],
  ["By", (row) => row.author],
  [
    "When",
    (row) => new Date(row.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ],
  ["", (row) => button("Undo", () => retract({ id: row.id }).catch(warn), { look: ".plain" })],
];

export function historyPage() {
  const element = h(".pane.narrow");
  const load = loader(element);
  const refresh = () => load(() => get("decisions"), render, { quietly: true });
  return { element, show: refresh, refresh };
}

function render({ rows, total }) {
  if (!total)
    return empty(
      "No decisions yet",
      "What you accept, reject or edit is listed here.",
      h("a.action", { href: "#/review" }, "Start reviewing"),
    );
  const note =
    total > rows.length ? `the latest ${rows.length} of ${number(total)}` : counted(total, "decision");
  return [
    h("header.title", h("h1", "Decisions")),
    h(
      "p.definition",
      "Each stands until it is undone, through any rebuild. They are kept in decisions.jsonl.",
    ),
    panel("Latest first", table(COLUMNS, rows, { first: 100, name: "decisions" }), note),
  ];
}
