// The review page: the card in hand, and those that come next.

import { get } from "../api.js";
import { checklist } from "../classes/checklist.js";
import { addSynonym, define, merge, move, rename } from "../classes/edits.js";
import { changes, isSaving, proposalOf } from "../decisions.js";
import { button, fill, h } from "../dom.js";
import { meter, tabs, trail } from "../parts/marks.js";
import { empty, failed, loader, loading } from "../parts/states.js";
import { warn } from "../parts/toast.js";
import { address, conceptAddress, go } from "../routes.js";
import { counted, decimal, number, percent, phrase } from "../wording.js";
import { details, headline } from "./card.js";
import { Queue } from "./queue.js";
import { upcomingList } from "./upcoming.js";

const KINDS = [
  ["classes", "Classes", "Is this class right as shown?"],
  ["unplaced", "Unplaced", "No parent is likely enough. Where does it belong?"],
  ["groups", "Groups", "These go with the same verbs. Give the group a name, or reject it."],
  ["candidates", "Candidates", "This term is not a class. Should it be?"],
  ["statements", "Statements", "Is this true, and about the field?"],
  ["relations", "Relations", "No document says this. Does it make sense?"],
];
const OF_SEED = "This class is the seed's. Should it gain the definition and synonyms that are proposed?";
const EDITS = [
  ["e", "Rename", rename],
  ["d", "Write the definition", define],
  ["y", "Add a synonym", addSynonym],
  ["m", "Choose another parent", move],
  ["g", "Merge into another class", merge],
  ["c", "Review its children as a checklist", checklist],
];

export function reviewPage() {
  const queue = new Queue(draw);
  const [toolbar, stage, actions] = [h(".toolbar"), h(".stage"), h(".actions")];
  const [heading, body, upcoming] = [h("header"), h(".details"), upcomingList(queue)];
  const loadBody = loader(body);
  const cards = new Map(); // Of the row in hand and the next, by key.
  let staged;
  let shown; // The card on screen, which is what Accept accepts.
  let changeCount = 0;
  let deciding = false;

  // Any other change made from this page is an edit of the card in hand.
  changes.addEventListener("sent", () => {
    changeCount += 1;
    if (!deciding && stage.isConnected) queue.edited = queue.current?.key;
  });

  function cardOf(row) {
    if (!cards.has(row.key)) {
      const asOf = isSaving() ? null : changeCount;
      cards.set(
        row.key,
        get("card", proposalOf(row)).then((card) => ({ ...card, asOf })),
      );
      cards.get(row.key).catch(() => cards.delete(row.key));
    }
    return cards.get(row.key);
  }

  function draw() {
    fill(toolbar, tabs(KINDS, queue.kind, choose), progress(queue.coverage));
    drawStage();
    drawActions();
    upcoming.draw();
    fetchAhead();
  }

  function choose(kind) {
    go(address("review", { kind }));
  }

  function drawStage() {
    const row = queue.current;
    const key = row && !queue.selected.size && row.key;
    if (key && key === staged) return;
    [staged, shown] = [key, null];
    if (!row) return fill(stage, nothingInHand());
    if (!key) return fill(stage, selection(queue.chosen));
    drawHeading(row);
    fill(stage, heading, fill(body));
    drawCard(row);
  }

  function drawHeading(row, card) {
    const question = row.origin === "seed" ? OF_SEED : KINDS.find(([kind]) => kind === queue.kind)[2];
    const label = row.origin === "role" ? "Name it" : "Rename";
    fill(
      heading,
      h(
        ".eyebrow",
        question,
        row.score !== null && row.origin !== "seed" && meter(row.score, `score ${decimal(row.score)}`),
      ),
      h(
        ".title",
        h("h1", headline({ ...row, item_label: card?.label ?? row.item_label })),
        card?.concept && button(label, () => edit(rename), { key: "E", look: ".plain.small" }),
        h(".gap"),
        card?.lineage && trail(card.lineage),
      ),
    );
  }

  function drawCard(row, options) {
    const render = (card) => {
      if (row.key !== staged) return null;
      drawHeading(row, (shown = card));
      drawActions();
      return details(row, card, edit);
    };
    loadBody(() => cardOf(row), render, options);
  }

  function nothingInHand() {
    if (queue.error) return failed(queue.error, () => queue.load());
    if (!queue.rows || queue.isCut) return loading();
    if (queue.text) return empty("No proposal matches", `Nothing undecided here holds “${queue.text}”.`);
    if (!queue.skipped.size)
      return empty("Nothing is left to review here", "Try another tab, or look through the classes.");
    return empty(
      "Only what you skipped is left",
      "",
      button("Review those again", () => queue.unskip()),
    );
  }

  function drawActions() {
    const count = queue.selected.size ? ` ${queue.chosen.length}` : "";
    const plain = (label, onclick, key) => button(label, onclick, { key, look: ".plain" });
    const placing = queue.kind === "unplaced" && shown && placement(shown).length > 0;
    const where = !placing
      ? count
      : shown.placements.length
        ? ` under “${shown.placements[0].label}”`
        : " at the top";
    actions.hidden = !queue.current;
    fill(
      actions,
      button(`Accept${where}`, () => decide("accept"), { key: "A", look: ".accept" }),
      button(`Reject${count}`, () => decide("reject"), { key: "R", look: ".reject" }),
      button(`Skip${count}`, () => queue.skip(), { key: "S" }),
      h(".gap"),
      !count && queue.current?.origin && plain("Merge", () => edit(merge), "G"),
      count
        ? plain("Clear selection", () => queue.select(queue.rows, false), "Esc")
        : plain("Open page", open, "O"),
    );
  }

  function fetchAhead() {
    const near = (queue.rows ?? []).slice(queue.place, queue.place + 2);
    for (const key of cards.keys()) if (!near.some((row) => row.key === key)) cards.delete(key);
    near.forEach(cardOf);
  }

  /** The card's edge flashes in the verdict's colour, so that a wrong key is noticed at once. */
  function decide(verdict) {
    if (!queue.current) return;
    const [seen, recheck, placing] = [shown, shown?.asOf !== changeCount, queue.kind === "unplaced"];
    // An earlier decision may have done away with a part of the card, which must not come back.
    async function asShown(row) {
      const card = recheck ? await get("card", proposalOf(row)) : seen;
      const [now, then] = [card, seen ?? card].map((one) => [
        ...one.shown,
        ...(placing ? placement(one) : []),
      ]);
      return now.filter((part) => then.some((other) => JSON.stringify(other) === JSON.stringify(part)));
    }
    const isClass = queue.current.kind === "term";
    const whole =
      isClass && !queue.selected.size && (verdict === "accept" || queue.current.origin === "seed");
    const colour = verdict === "accept" ? "var(--green)" : "var(--red)";
    stage.parentElement.animate({ boxShadow: `0 0 0 3px ${colour}`, offset: 0 }, 450);
    deciding = true;
    queue.decide(verdict, whole ? asShown : (row) => row[verdict]);
    deciding = false;
  }

  function toggleCurrent() {
    if (!queue.current) return;
    queue.select([queue.current], !queue.selected.has(queue.current.key));
    queue.step(1);
  }

  function open() {
    const row = queue.current;
    if (row?.kind !== "relation") return row && go(conceptAddress(row.item));
    const compare = (card) =>
      go(address("verbs", { name: row.item, with: card.source_verb, role: row.role }));
    cardOf(row).then(compare, warn);
  }

  async function edit(ask) {
    const row = queue.current;
    if (row?.kind !== "term" || queue.selected.size) return;
    try {
      const card = await cardOf(row);
      const done = (card.concept || ask === move) && (await ask(card));
      if (done && ask === merge) queue.edited = null;
    } catch (error) {
      warn(error);
    }
  }

  function refresh() {
    cards.clear();
    if (staged) drawCard(queue.current, { quietly: true });
    queue.load();
  }

  return {
    element: h(".review", toolbar, h("article.card", stage, actions), upcoming.element),
    show({ kind = queue.kind }) {
      queue.edited = null;
      if (kind !== queue.kind && KINDS.some(([known]) => known === kind)) return queue.narrow({ kind });
      draw();
      refresh();
    },
    refresh,
    keys: [
      [["a"], "Accept the card as shown", () => decide("accept")],
      [["r"], "Reject", () => decide("reject")],
      [["s"], "Skip", () => queue.skip()],
      [["j", "ArrowDown"], "Next", () => queue.step(1)],
      [["k", "ArrowUp"], "Previous", () => queue.step(-1)],
      ...EDITS.map(([letter, label, ask]) => [[letter], label, () => edit(ask)]),
      [["x"], "Select, to decide on several at once", toggleCurrent],
      [["*"], "Select all shown", () => queue.select(queue.rows ?? [], true)],
      [["Escape"], "Clear the selection", () => queue.select(queue.rows ?? [], false)],
      [["o"], "Open its page", open],
      [["f"], "Filter the queue", () => upcoming.filter.select()],
      [KINDS.map((_, at) => String(at + 1)), "The tabs", (key) => choose(KINDS[key - 1][0])],
    ],
  };
}

/** The link that gives an unplaced class its likeliest parent, or else puts it at the top. */
function placement({ waiting, name, placements }) {
  return waiting === "unplaced" ? [{ kind: "parent", item: name, target: placements[0]?.name ?? "" }] : [];
}

function progress(coverage) {
  if (!coverage) return null;
  const text = `${counted(coverage.reviewed, "class", "classes")} reviewed, ${percent(coverage.share)} by weight`;
  return h(
    ".tally",
    { title: "A class weighs more the more the documents and the tree rely on it." },
    meter(coverage.share, text),
    coverage.little_left
      ? h("b", "Little is left to gain.")
      : h("small", `${number(coverage.to_go)} more cover most of it`),
  );
}

function selection(rows) {
  return [
    h(
      "header",
      h(".eyebrow", "One decision for all of these, as listed"),
      h("h1", `${counted(rows.length, "proposal")} selected`),
    ),
    h(
      ".selection.chips",
      rows.map((row) => h("span.chip", phrase(row))),
    ),
  ];
}
