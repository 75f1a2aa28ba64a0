// The verbs page: the list of verbs or of their clusters, and one verb or two side by side.

import { get } from "../api.js";
import { fill, filterBox, h } from "../dom.js";
import { pick } from "../parts/dialogs.js";
import { listing } from "../parts/lists.js";
import { chips, tabs, verbChip } from "../parts/marks.js";
import { empty, loader } from "../parts/states.js";
import { address, go, verbAddress } from "../routes.js";
import { matcher, number } from "../wording.js";
import { comparisonView } from "./comparison.js";
import { verbView } from "./verb.js";

const MODES = [
  ["verbs", "Verbs"],
  ["clusters", "Clusters"],
];

export function verbsPage() {
  const [modes, side, pane] = [h("div"), h(".scroll"), h(".pane")];
  const [loadSide, loadPane] = [loader(side), loader(pane)];
  const filter = filterBox("Find a verb", () => drawSide(), { onEnter: () => open(find(filter.value)[0]) });
  let index; // Only ever a whole answer, so that after a failure it is asked for again.
  let mode = "verbs";
  let shown = {};

  function find(text) {
    const matches = matcher(text);
    const found = (index?.verbs ?? []).filter((row) => matches(row.verb));
    return found.sort((a, b) => (b.verb === text.trim()) - (a.verb === text.trim()));
  }

  function open(row) {
    if (row) go(verbAddress(row.verb));
  }

  function step(by) {
    const verbs = find(filter.value);
    open(verbs[verbs.findIndex((row) => row.verb === shown.name) + by]);
  }

  async function compare() {
    const others = async (text) => {
      index ??= await get("verbs");
      const rows = find(text).filter((row) => row.verb !== shown.name);
      return rows.map((row) => ({ label: row.verb, note: number(row.count) }));
    };
    const other = shown.name && (await pick(`Compare “${shown.name}” with…`, "Find a verb", others));
    if (other) go(address("verbs", { ...shown, with: other.label }));
  }

  function sideList() {
    const matches = matcher(filter.value);
    const verb = ({ verb, count }) =>
      h(
        "a.entry",
        { href: verbAddress(verb), "aria-current": verb === shown.name && "true" },
        verb,
        h("small", number(count)),
      );
    const cluster = ({ verbs }) => h(".cluster", chips(verbs.map(verbChip)));
    const [rows, draw] =
      mode === "verbs"
        ? [find(filter.value), verb]
        : [index.clusters.filter(({ verbs }) => matches(verbs.join(" "))), cluster];
    return listing(mode, rows, (some) => some.map(draw), {
      first: 200,
      few: Infinity,
      id: "",
      nothing: "Nothing matches.",
    });
  }

  function drawSide({ afresh = false } = {}) {
    fill(
      modes,
      tabs(MODES, mode, (chosen) => drawSide((mode = chosen))),
    );
    loadSide(async () => (index = (!afresh && index) || (await get("verbs"))), sideList, { quietly: true });
  }

  function drawPane(options) {
    const { name, role, with: other } = shown;
    const fetch = () =>
      name && (other ? get("comparison", { first: name, second: other, role }) : get("verb", { name, role }));
    const render = (page) => {
      if (!name) return empty("Choose a verb", "See what it takes, or compare it with another.");
      return other ? comparisonView(page, name, other, compare) : verbView(page, compare);
    };
    loadPane(fetch, render, options);
  }

  return {
    element: h(".split", h("aside", h(".side-head", filter, modes), side), pane),
    show(values, arriving) {
      shown = values;
      drawSide({ afresh: arriving });
      drawPane();
    },
    refresh() {
      drawSide({ afresh: true });
      drawPane({ quietly: true });
    },
    keys: [
      [["j", "ArrowDown"], "Next verb", () => step(1)],
      [["k", "ArrowUp"], "Previous verb", () => step(-1)],
      [["c"], "Compare with another verb", compare],
      [["f"], "Find a verb", () => filter.select()],
    ],
  };
}
