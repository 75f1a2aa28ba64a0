// The verbs page: the list of verbs or of their clusters, and one verb or two side by side.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { pick } from "../parts/dialogs.js";
import { chips, tabs, verbChip } from "../parts/marks.js";
import { empty, loader } from "../parts/states.js";
import { address, go, verbAddress } from "../routes.js";
import { number, plain } from "../wording.js";
import { comparisonView } from "./comparison.js";
import { verbView } from "./verb.js";

const LISTED = 300;

export function verbsPage() {
  const [modes, side, pane] = [h("div"), h(".scroll"), h(".pane")];
  const [loadSide, loadPane] = [loader(side), loader(pane)];
  const filter = h("input", {
    type: "search",
    placeholder: "Find a verb",
    "aria-label": "Find a verb",
    onkeydown,
  });
  filter.addEventListener("input", () => drawSide());
  let index;
  let mode = "verbs";
  let shown = {};

  async function find(text) {
    const wanted = plain(text.trim());
    const found = (await index).verbs.filter((row) => plain(row.verb).includes(wanted));
    return found.sort((a, b) => (plain(b.verb) === wanted) - (plain(a.verb) === wanted)).slice(0, LISTED);
  }

  async function onkeydown(event) {
    const [first] = event.key === "Enter" ? await find(filter.value) : [];
    if (!first) return;
    go(verbAddress(first.verb));
    filter.blur();
  }

  async function step(by) {
    const verbs = await find(filter.value);
    const next = verbs[verbs.findIndex((row) => row.verb === shown.name) + by];
    if (next) go(verbAddress(next.verb));
  }

  async function compare() {
    const others = async (text) =>
      (await find(text))
        .filter((row) => row.verb !== shown.name)
        .map((row) => ({ label: row.verb, note: number(row.count) }));
    const other = shown.name && (await pick(`Compare “${shown.name}” with…`, "Find a verb", others));
    if (other) go(address("verbs", { ...shown, with: other.label }));
  }

  function verbList(verbs) {
    const row = ({ verb, count }) =>
      h(
        "a.entry",
        { href: verbAddress(verb), "aria-current": verb === shown.name && "true" },
        verb,
        h("small", number(count)),
      );
    return verbs.length ? verbs.map(row) : empty("No verb matches");
  }

  function clusterList({ clusters }) {
    const wanted = plain(filter.value.trim());
    const found = clusters
      .filter(({ verbs }) => verbs.some((verb) => plain(verb).includes(wanted)))
      .slice(0, LISTED);
    return found.length
      ? found.map(({ verbs }) => h(".cluster", chips(verbs.map(verbChip))))
      : empty("No cluster matches");
  }

  function drawSide() {
    fill(
      modes,
      tabs(
        [
          ["verbs", "Verbs"],
          ["clusters", "Clusters"],
        ],
        mode,
        (chosen) => drawSide((mode = chosen)),
      ),
    );
    if (mode === "verbs") loadSide(() => find(filter.value), verbList, { quietly: true });
    else loadSide(() => index, clusterList, { quietly: true });
  }

  function drawPane(options) {
    const { name, role, with: other } = shown;
    if (!name) {
      loadPane(
        () => null,
        () => empty("Choose a verb", "See what it takes, or compare it with another."),
      );
    } else if (other) {
      const fetch = () => get("comparison", { first: name, second: other, role });
      loadPane(fetch, (figure) => comparisonView(figure, shown, compare), options);
    } else {
      loadPane(
        () => get("verb", { name, role }),
        (page) => verbView(page, compare),
        options,
      );
    }
  }

  return {
    element: h(".split", h("aside", h(".side-head", filter, modes), side), pane),
    show(values, arriving) {
      shown = values;
      if (arriving) index = get("verbs");
      drawSide();
      drawPane();
    },
    refresh({ rebuilt }) {
      if (rebuilt) index = get("verbs");
      drawSide();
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
