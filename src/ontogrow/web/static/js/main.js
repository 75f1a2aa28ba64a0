// Chooses the page from the address, and hands it the keys.
//
// A page is a function that returns {element, show(values, arriving), refresh()?, keys?}. It is made once, so
// that it keeps its state while another is shown. `keys` rows are [names, what they do, action].

import { get } from "./api.js";
import { classesPage } from "./classes/page.js";
import { changes, undoLast } from "./decisions.js";
import { fill, h } from "./dom.js";
import { documentsPage } from "./documents.js";
import { exportPage } from "./export.js";
import { historyPage } from "./history.js";
import { overviewPage } from "./overview.js";
import { dialog, pick } from "./parts/dialogs.js";
import { reviewPage } from "./review/page.js";
import { conceptAddress, currentRoute, go, verbAddress } from "./routes.js";
import { sparqlPage } from "./sparql.js";
import { statementsPage } from "./statements.js";
import { watchStatus } from "./status.js";
import { verbsPage } from "./verbs/page.js";

const MAKERS = new Map([
  ["overview", overviewPage],
  ["review", reviewPage],
  ["classes", classesPage],
  ["statements", statementsPage],
  ["verbs", verbsPage],
  ["documents", documentsPage],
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
  const name = MAKERS.has(asked) ? asked : "overview";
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
  const find = async (text) =>
    text ? (await get("search", { text })).rows.map((row) => ({ ...row, note: row.kind })) : [];
  const found = await pick("Search", "A class, a term or a verb", find);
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
  if (document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (typing) return event.key === "Escape" && event.target.blur();
  if (event.key === "Enter" && event.repeat) return event.preventDefault(); // It would press a button again.
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const found = [...(page.keys ?? []), ...GLOBAL_KEYS].find(([names]) => names.includes(key));
  if (!found) return;
  event.preventDefault();
  if (!event.repeat || REPEATABLE.includes(key)) found[2](key);
}

/** The second click of a double click would act on whatever has taken the place of the first one's target. */
function dropSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button, .option")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", dropSecondClick, { capture: true });
addEventListener("hashchange", route);
addEventListener("keydown", onKey);
document.getElementById("find").addEventListener("click", search);
document.getElementById("help").addEventListener("click", listKeys);
changes.addEventListener("settled", () => page.refresh?.());
route();
watchStatus(() => page.refresh?.());
