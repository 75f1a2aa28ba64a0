// The common and the complementary objects of two verbs: Figure 1 of Béchet, Roche and Chauché.

import { button, h } from "../dom.js";
import { chipList, table } from "../parts/lists.js";
import { link, meter, panel, termChip } from "../parts/marks.js";
import { inducedScore, relationVerdicts, VALIDATED } from "../parts/relations.js";
import { address, go, verbAddress } from "../routes.js";
import { ASIUM, counted, number, relation } from "../wording.js";
import { slotTabs } from "./verb.js";

export function comparisonView(figure, first, second, compare) {
  const { role } = figure;
  const name = (verb, look) => link(verbAddress(verb, role), verb, look);
  const venn = h(
    ".venn",
    h(".ring.first"),
    h(".ring.second"),
    region("first", `Only “${first}”`, "complementary", figure.first),
    region("common", "Both", "common", figure.common),
    region("second", `Only “${second}”`, "complementary", figure.second),
  );
  return [
    h(
      "header.title",
      h("h1", name(first, "first"), h("span.joint", "and"), name(second, "second")),
      h(".buttons", button("Compare with…", compare, { key: "C" })),
    ),
    slotTabs(figure, (chosen) => go(address("verbs", { name: first, with: second, role: chosen }))),
    panel("Common and complementary objects", [h("p.hint", ASIUM), venn], ["Asium ", meter(figure.asium)]),
    h(".pair", inducedPanel(second, figure.induced.second), inducedPanel(first, figure.induced.first)),
  ];
}

function region(look, title, sort, rows) {
  return h(
    `.region.${look}`,
    h("h3", title, h("small", `${number(rows.length)} ${sort}`)),
    chipList(`${sort} terms`, rows, (row) => termChip(row.object, { look: row.status }), {
      nothing: "",
      id: look + location.hash,
    }),
  );
}

function inducedPanel(verb, rows) {
  const columns = [
    ["Relation", (row) => relation(verb, row.role, row.object)],
    ["Score", inducedScore],
    ["", relationVerdicts],
  ];
  const content = table(`relations induced for ${verb}`, columns, rows, {
    nothing: "None of the other verb's terms was induced for it.",
  });
  return panel(
    `Induced for “${verb}”`,
    [rows.length && h("p.hint", VALIDATED), content],
    counted(rows.length, "relation"),
  );
}
