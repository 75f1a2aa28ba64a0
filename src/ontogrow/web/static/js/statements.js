// The statements, filtered by subject, predicate and object.

import { fill, filterBox, h } from "./dom.js";
import { served } from "./parts/lists.js";
import { tabs } from "./parts/marks.js";
import { statementTable } from "./parts/relations.js";

const STATUSES = [
  ["standing", "In the ontology"],
  ["accepted", "Accepted"],
  ["candidate", "Candidates"],
  ["rejected", "Rejected"],
  ["", "All"],
];

export function statementsPage() {
  const [statuses, place] = [h("div"), h(".panel")];
  const asked = { status: "standing" };
  const boxes = ["Subject", "Predicate", "Object"].map((name) =>
    filterBox(name, (text) => draw({ [name.toLowerCase()]: text })),
  );

  function draw(change) {
    Object.assign(asked, change);
    fill(
      statuses,
      tabs(STATUSES, asked.status, (status) => draw({ status })),
    );
    fill(
      place,
      statementTable(served("statements", { ...asked }), {
        first: 50,
        few: Infinity,
        nothing: "No statement matches.",
      }),
    );
  }

  const element = h(
    ".pane.narrow",
    h("header.title", h("h1", "Statements"), statuses),
    h(
      "p.definition",
      "What the documents say one class does to another, best first. The count opens the sentences. “All” accepts a statement as true of every subject.",
    ),
    h(".beside", boxes),
    place,
  );
  return { element, show: () => draw(), refresh: draw, keys: [[["f"], "Filter", () => boxes[0].select()]] };
}
