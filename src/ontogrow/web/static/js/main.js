// Chooses the page from the address, and hands it the keys.
//
// A page is a function that returns {element, show(values, arriving), refresh()?, keys?}. It is made once, so
// that it keeps its state while another is shown. `keys` rows are [names, what they do, action].

import { get } from "./api.js";
import { classesPage } from "./classes/page.js";
import { changes, undoLast } from "./decisions.js";
import { fill, h } from "./dom.js";
import { exportPage } from "./export.js";
import { historyPage } from "./history.js";
import { dialog, pick } from "./parts/dialogs.js";
import { reviewPage } from "./review/page.js";
import { conceptAddress, currentRoute, go, verbAddress } from "./routes.js";
import { sparqlPage } from "./sparql.js";
import { watchStatus } from "./status.js";
import { verbsPage } from "./verbs/page.js";

const MAKERS = new Map([
  ["review", reviewPage],
  ["classes", classesPage],
  ["verbs", verbsPage],
  ["decisions", historyPage],
  ["sparql", sparqlPage],
  ["export", exportPage],
]);
const GLOBAL_KEYS = [
  [["u"], "Undo", undoLast],
  [["/"], "Search classes, terms and verbs", search],
  [["?"], "This list", listKeys],
];
const KEY_NAMES = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };
const REPEATABLE = ["j", "k", "ArrowUp", "ArrowDown"]; // A held key must never decide a run of proposals.

const pages = new Map();
let page;

function route() {
  const { page: asked, values } = currentRoute();
  const name = MAKERS.has(asked) ? asked : "review";
  if (!pages.has(name)) pages.set(name, MAKERS.get(name)());
  document.querySelector("dialog")?.close();
  const arriving = page !== pages.get(name);
  page = pages.get(name);
  if (arriving) fill(document.querySelector("main"), page.element);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
  }
  page.show(values, arriving);
}

async function search() {
  const found = await pick("Search", "A class, a term or a verb", async (text) =>
    text.trim() ? (await get("search", { text })).map((row) => ({ ...row, note: row.kind })) : [],
  );
  if (found) go(found.kind === "verb" ? verbAddress(found.name) : conceptAddress(found.name));
}

function listKeys() {
  const rows = [...(page.keys ?? []), ...GLOBAL_KEYS].map(([names, meaning]) => [
    h(
      "dt",
      names.map((name) => h("kbd", KEY_NAMES[name] ?? name)),
    ),
    h("dd", meaning),
  ]);
  dialog("Keyboard shortcuts", () => h("dl.keys", rows));
}

function onKey(event) {
  const typing = event.target.closest("input:not([type=checkbox]), textarea, select");
  if (typing && event.key === "Escape") event.target.blur();
  if (typing || document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Enter" && event.target.closest("a, button")) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const found = [...(page.keys ?? []), ...GLOBAL_KEYS].find(([names]) => names.includes(key));
  if (!found) return;
  event.preventDefault();
  if (!event.repeat || REPEATABLE.includes(key)) found[2](key);
}

addEventListener("hashchange", route);
addEventListener("keydown", onKey);
document.getElementById("find").addEventListener("click", search);
document.getElementById("help").addEventListener("click", listKeys);
changes.addEventListener("settled", () => page.refresh?.({ rebuilt: false }));
route();
watchStatus(() => page.refresh?.({ rebuilt: true }));
