// The page to open on: what was read, what came of it, and what is worth doing next.

import { get } from "./api.js";
import { act, changes } from "./decisions.js";
import { button, h } from "./dom.js";
import { form } from "./parts/dialogs.js";
import { chipList, served, table } from "./parts/lists.js";
import { classChip, link, meter, panel } from "./parts/marks.js";
import { loader } from "./parts/states.js";
import { address } from "./routes.js";
import { counted, number, percent } from "./wording.js";

const CHANGES = [
  ["Change", (row) => row.change],
  ["Item", (row) => row.item],
  ["Before", (row) => row.before],
  ["After", (row) => row.after],
];
const SKIPPED = [
  ["Document", (row) => row.document],
  ["Why", (row) => row.status.replace(/^skipped: /, "")],
];
const CONTRADICTED = [
  ["Decision", (row) => row.decision],
  ["Why it has no effect", (row) => row.reason],
];

const review = (kind) => address("review", { kind });

export function overviewPage() {
  const [element, lessons] = [h(".pane.narrow"), h("div")];
  const [load, loadLessons] = [loader(element), loader(lessons)];
  function refresh() {
    const render = (overview) => {
      loadLessons(() => get("learned"), learned, { quietly: true });
      return view(overview, lessons);
    };
    load(() => get("overview"), render, { quietly: true });
  }
  // What a review changed is known only once the ontology's files are written.
  changes.addEventListener("written", () => element.isConnected && refresh());
  return { element, show: refresh, refresh };
}

function view(overview, lessons) {
  const { title, documents, skipped, words, counts, coverage, tops, contradictions, notes } = overview;
  const figure = (name, href) => h("a", { href }, h("b", number(counts[name])), name);
  const [advice, label, href] = nextStep(overview);
  const read = `Read ${counted(documents, "document")} with ${counted(words, "word")}`;
  const done = (name, kind, [reviewed, total]) =>
    total > 0 &&
    h(
      "li",
      h("div", link(review(kind), name, "named")),
      meter(reviewed / total, `${number(reviewed)} of ${number(total)}`),
    );
  const waiting = (name, kind) =>
    overview.waiting[kind] > 0 &&
    h(
      "li",
      h("div", link(review(kind), name, "named")),
      h("small", `${number(overview.waiting[kind])} waiting`),
    );
  return [
    h("header.title", h("h1", title)),
    h(
      "p.definition",
      link(address("documents"), `${read}, and skipped ${skipped ? number(skipped) : "none"}.`),
    ),
    h(".next", h("p", h("b", "Next: "), advice), href && h("a.button.primary", { href }, label)),
    contradictions.length &&
      panel("Decisions that are contradicted", table("contradictions", CONTRADICTED, contradictions)),
    h(
      ".figures",
      figure("classes", address("classes")),
      figure("definitions", address("classes")),
      figure("individuals", address("classes")),
      figure("statements", address("statements")),
      figure("induced relations", address("verbs")),
    ),
    panel(
      "The top classes",
      chipList("top classes", tops, (row) => classChip(row, row.size && number(row.size)), {
        nothing: "No class has children yet.",
      }),
      "with the number of classes under each",
    ),
    h(
      ".pair",
      panel(
        "Reviewed",
        h(
          "ul.lines",
          done("Classes", "classes", [coverage.reviewed, coverage.classes]),
          done("Statements", "statements", overview.reviewed.statements),
          done("Induced relations", "relations", overview.reviewed.relations),
          waiting("Unplaced classes", "unplaced"),
          waiting("Unnamed groups", "groups"),
        ),
        `${percent(coverage.share)} of the classes by weight`,
      ),
      panel("Learned from your decisions", lessons),
    ),
    panel(
      "What the last build or review changed",
      table("changes", CHANGES, served("changes"), { nothing: "Nothing." }),
    ),
    skipped > 0 &&
      panel("Skipped", table("skipped documents", SKIPPED, served("documents", { skipped: true }))),
    notes.length &&
      panel(
        "Notes from the build",
        h(
          "ul.reasons",
          notes.map((note) => h("li", note)),
        ),
      ),
  ];
}

function nextStep({ coverage, waiting, contradictions, counts }) {
  if (contradictions.length)
    return ["undo the decisions that can no longer take effect.", "Decisions", address("decisions")];
  if (!counts.classes)
    return [
      "no class was proposed. Add documents and build again, or accept some terms.",
      "Review terms",
      review("candidates"),
    ];
  if (!coverage.little_left && coverage.reviewed < coverage.classes) {
    return [
      "review the classes. Those that matter most come first, so you can stop well before the end.",
      "Review classes",
      review("classes"),
    ];
  }
  if (waiting.unplaced)
    return [
      `give a parent to the ${counted(waiting.unplaced, "unplaced class", "unplaced classes")}.`,
      "Place them",
      review("unplaced"),
    ];
  if (waiting.groups)
    return [`name or reject the ${counted(waiting.groups, "unnamed group")}.`, "Name them", review("groups")];
  return [
    "little is left to gain from reviewing. Take the ontology to your editor.",
    "Export",
    address("export"),
  ];
}

function learned(rows) {
  if (!rows.length)
    return h("p.quiet", "Nothing yet. As you accept and reject, the rankers offer changes here.");
  const preview = () =>
    form("What the rankers would change", table("changes", CHANGES, rows, { id: null }), "Apply", () =>
      act("learned", () => ({}), `Applied ${counted(rows.length, "learned change")}`),
    );
  const tally = [...Map.groupBy(rows, (row) => row.change)].map(([change, some]) =>
    h("li", h("div", change), number(some.length)),
  );
  const offer = "Nothing changes until you apply these, and one undo takes them all back.";
  return h(".column", h("ul.lines", tally), h("p.quiet", offer), h(".actions", button("Preview", preview)));
}
