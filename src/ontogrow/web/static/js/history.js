// The actions that stand, latest first, each of which can be undone.

import { attempt, retract } from "./decisions.js";
import { button, fill, h } from "./dom.js";
import { served, table } from "./parts/lists.js";
import { badge } from "./parts/marks.js";
import { counted, phrase } from "./wording.js";

const COLUMNS = [
  [
    "Action",
    ({ edit, rows }) =>
      edit
        ? badge(edit, "parent")
        : [...new Set(rows.map((row) => row.verdict))].map((verdict) => badge(`${verdict}ed`)),
  ],
  ["On", subject],
  ["By", (row) => row.author],
  [
    "When",
    (row) => new Date(row.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ],
  ["", undoButton],
];

export function historyPage() {
  const place = h(".panel");
  const nothing = "No decisions yet. What you accept, reject or edit is listed here.";
  const refresh = () =>
    fill(place, table("decisions", COLUMNS, served("decisions"), { first: 50, few: 0, nothing }));
  const element = h(
    ".pane.narrow",
    h("header.title", h("h1", "Decisions")),
    h(
      "p.definition",
      "Each stands until it is undone, through any rebuild. They are kept in decisions.jsonl.",
    ),
    place,
  );
  return {
    element,
    show: refresh,
    refresh,
    keys: [[["f"], "Filter", () => place.querySelector("input").select()]],
  };
}

function subject({ rows }) {
  if (rows.length === 1) return phrase(rows[0]);
  const summary = h("summary", phrase(rows[0]), h("small", ` and ${counted(rows.length - 1, "other")}`));
  return h(
    "details",
    summary,
    h(
      "ul.reasons",
      rows.map((row) => h("li", { class: `${row.verdict}ed` }, phrase(row))),
    ),
  );
}

function undoButton({ action, rows }) {
  const what = `“${phrase(rows[0])}”`;
  const undo = () => attempt(`the undo of ${what}`, () => retract({ id: action }, what));
  return button("Undo", undo, { look: ".plain", "aria-label": `Undo ${what}` });
}
