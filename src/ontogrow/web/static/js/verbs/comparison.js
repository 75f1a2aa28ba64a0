// The common and the complementary objects of two verbs: Figure 1 of Béchet, Roche and Chauché.

import { button, h } from "../dom.js";
import { chips, facts, meter, panel, tabs, termChip } from "../parts/marks.js";
import { table, verdictButtons } from "../parts/tables.js";
import { address, go, verbAddress } from "../routes.js";
import { counted, decimal, number, relation } from "../wording.js";

const IN_FIGURE = 24;
const ROLES_SHOWN = 8;

export function comparisonView(figure, { name: first, with: second, role = "object" }, compare) {
  const link = (verb, look) => h("a", { href: verbAddress(verb, role), class: look }, verb);
  const roles = figure.roles.filter((one, at) => at < ROLES_SHOWN || one === role).map((one) => [one, one]);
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
      h("h1", link(first, "first"), h("span.joint", "and"), link(second, "second")),
      h(".buttons", button("Compare with…", compare, { key: "C" })),
    ),
    tabs(roles, role, (chosen) => go(address("verbs", { name: first, with: second, role: chosen }))),
    facts([["Asium measure", meter(figure.asium)]]),
    panel(
      "Common and complementary objects",
      venn,
      "a score is that of the relation induced for the other verb",
    ),
    h(".pair", inducedPanel(second, role, figure.first), inducedPanel(first, role, figure.second)),
  ];
}

function region(look, title, sort, { rows, total }) {
  const shown = rows.slice(0, IN_FIGURE);
  return h(
    `.region.${look}`,
    h("h3", title, h("small", `${number(total)} ${sort}`)),
    chips(shown.map((row) => termChip(row.object, { look: row.status, note: decimal(row.score) }))),
    total > shown.length && h("p.quiet", `and ${number(total - shown.length)} more`),
  );
}

function inducedPanel(verb, role, { rows, total }) {
  const columns = [
    ["Relation", (row) => relation(verb, role, row.object)],
    ["Score", (row) => (row.score === null ? h("span.quiet", "not proposed") : meter(row.score))],
    ["", (row) => verdictButtons({ kind: "relation", item: verb, target: row.object, role }, row.status)],
  ];
  const content = total
    ? table(columns, rows, { name: verb + location.hash })
    : h("p.quiet", "The other verb adds nothing.");
  return panel(`Induced for “${verb}”`, content, total && counted(total, "relation"));
}
