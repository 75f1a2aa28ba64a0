// The review page: the proposal in hand, and those that come next.

import { get } from "../api.js";
import { move } from "../classes/edits.js";
import { loadClasses } from "../classes/model.js";
import { proposalOf } from "../decisions.js";
import { button, fill, h } from "../dom.js";
import { badge, meter, tabs } from "../parts/marks.js";
import { empty, failed, loader, loading } from "../parts/states.js";
import { warn } from "../parts/toast.js";
import { address, conceptAddress, go } from "../routes.js";
import { counted, decimal, KINDS, number, statement } from "../wording.js";
import { details, headline, question } from "./card.js";
import { keyOf, Queue } from "./queue.js";

const TABS = [
  ["", "All"],
  ["term", "Terms"],
  ["relation", "Relations"],
  ["parent", "Parents"],
];
const FETCHED_AHEAD = 2;

export function reviewPage() {
  const queue = new Queue(draw);
  const [kinds, tally, stage, actions] = [h("div"), h(".tally"), h(".stage"), h(".actions")];
  const [listHead, list] = [h(".list-head"), h("ol.upcoming")];
  const filter = h("input", {
    type: "search",
    placeholder: "Filter the queue",
    "aria-label": "Filter the queue",
    oninput: () => queue.narrow({ text: filter.value }),
    onkeydown: (event) => event.key === "Enter" && filter.blur(),
  });
  let cards = new Map();
  let staged;

  function cardOf(row) {
    if (!cards.has(keyOf(row))) {
      const card = get("card", proposalOf(row));
      card.catch(() => cards.delete(keyOf(row)));
      cards.set(keyOf(row), card);
    }
    return cards.get(keyOf(row));
  }

  function draw() {
    fill(
      kinds,
      tabs(TABS, queue.kind, (kind) => queue.narrow({ kind })),
    );
    const { accept, reject } = queue.tally;
    const skipped = queue.skipped.size;
    fill(
      tally,
      h("span.accepted", h("b", number(accept)), " accepted"),
      h("span.rejected", h("b", number(reject)), " rejected"),
      h("span", h("b", number(skipped)), " skipped"),
    );
    drawStage();
    drawActions();
    drawList();
  }

  function drawStage() {
    const row = queue.current;
    const several = queue.selected.size > 0;
    const key = row && !several && keyOf(row);
    if (key && key === staged) return;
    staged = key;
    if (!row) return fill(stage, nothingInHand());
    if (several) return fill(stage, selection(queue.chosen));
    const body = h(".details");
    const heading = h(
      "header",
      h(".eyebrow", badge(KINDS[row.kind], row.kind), question(row), meter(row.score)),
    );
    heading.append(h("h1", headline(row)));
    fill(stage, heading, body);
    loader(body)(
      () => cardOf(row),
      (card) => details(row, card),
    );
  }

  function nothingInHand() {
    if (queue.error) return failed(queue.error, () => queue.load());
    if (!queue.rows || queue.total > queue.skipped.size) return loading();
    if (queue.total) {
      return empty(
        "Only what you skipped is left",
        "",
        button("Review those again", () => queue.unskip()),
      );
    }
    if (queue.text) return empty("No proposal matches", `Nothing undecided holds “${queue.text}”.`);
    return empty("Nothing left to review", "Add documents and build again, or look through the classes.");
  }

  function drawActions() {
    const count = queue.selected.size ? ` ${queue.chosen.length}` : "";
    const single = !count && queue.current;
    actions.hidden = !queue.current;
    fill(
      actions,
      button(`Accept${count}`, () => decide("accept"), { key: "A", look: ".accept" }),
      button(`Reject${count}`, () => decide("reject"), { key: "R", look: ".reject" }),
      button(`Skip${count}`, () => queue.skip(), { key: "S" }),
      h(".gap"),
      single?.kind === "parent" && button("Other parent", chooseParent, { key: "M", look: ".plain" }),
      single && button("Open page", open, { key: "O", look: ".plain" }),
      count &&
        button("Clear selection", () => queue.select(queue.rows, false), { key: "Esc", look: ".plain" }),
    );
  }

  function drawList() {
    const rows = queue.rows ?? [];
    const all = rows.length > 0 && queue.selected.size >= rows.length;
    const everything = checkbox("Select all shown", all, () => queue.select(rows, !all));
    fill(
      listHead,
      everything,
      h("b", "Up next"),
      queue.rows && h("small", `${number(queue.total)} undecided`),
    );
    fill(list, rows.map(listRow));
    list.children[queue.place]?.scrollIntoView({ block: "nearest" });
    const near = rows.slice(queue.place, queue.place + 1 + FETCHED_AHEAD);
    cards = new Map([...cards].filter(([key]) => near.some((row) => keyOf(row) === key)));
    near.forEach(cardOf);
  }

  function listRow(row, at) {
    const selected = queue.selected.has(keyOf(row));
    function toggle(event) {
      event.stopPropagation();
      const from = event.shiftKey ? queue.place : at;
      queue.place = at;
      queue.select(queue.rows.slice(Math.min(from, at), Math.max(from, at) + 1), !selected);
    }
    return h(
      "li",
      {
        "aria-current": at === queue.place && "true",
        class: selected && "selected",
        onclick: () => queue.moveTo(at),
      },
      checkbox(`Select ${statement(row)}`, selected, toggle),
      h("span.dot", { class: row.kind, title: KINDS[row.kind] }),
      h("span.what", statement(row)),
      h("small", decimal(row.score)),
    );
  }

  /** The card's edge flashes in the verdict's colour, so that a wrong key is noticed at once. */
  function decide(verdict) {
    const colour = verdict === "accept" ? "var(--green)" : "var(--red)";
    if (queue.current) stage.parentElement.animate({ boxShadow: `0 0 0 3px ${colour}`, offset: 0 }, 450);
    queue.decide(verdict);
  }

  function toggleCurrent() {
    if (!queue.current) return;
    queue.select([queue.current], !queue.selected.has(keyOf(queue.current)));
    queue.moveTo(queue.place + 1);
  }

  function open() {
    const row = queue.current;
    if (row?.kind !== "relation") return row && go(conceptAddress(row.item));
    const compare = (card) =>
      go(address("verbs", { name: row.item, with: card.source_verb, role: row.role }));
    cardOf(row).then(compare, warn);
  }

  async function chooseParent() {
    const row = queue.current;
    if (row?.kind === "parent" && (await move(await loadClasses(), row.item))) queue.drop(row);
  }

  return {
    element: h(
      ".review",
      h(".toolbar", kinds, tally),
      h("article.card", stage, actions),
      h("aside.card", h(".list-filter", filter), listHead, list),
    ),
    show() {
      draw();
      queue.load({ trusting: false });
    },
    refresh: ({ rebuilt }) => (rebuilt ? queue.load() : queue.topUp()),
    keys: [
      [["a"], "Accept", () => decide("accept")],
      [["r"], "Reject", () => decide("reject")],
      [["s"], "Skip", () => queue.skip()],
      [["j", "ArrowDown"], "Next", () => queue.moveTo(queue.place + 1)],
      [["k", "ArrowUp"], "Previous", () => queue.moveTo(queue.place - 1)],
      [["x"], "Select, to decide on several at once", toggleCurrent],
      [["*"], "Select all shown", () => queue.select(queue.rows ?? [], true)],
      [["Escape"], "Clear the selection", () => queue.select(queue.rows ?? [], false)],
      [["m"], "Choose another parent", () => chooseParent().catch(warn)],
      [["o"], "Open its page", open],
      [["f"], "Filter the queue", () => filter.select()],
      [
        ["1", "2", "3", "4"],
        "All, terms, relations, parents",
        (key) => queue.narrow({ kind: TABS[key - 1][0] }),
      ],
    ],
  };
}

function checkbox(label, checked, onclick) {
  return h("input", { type: "checkbox", "aria-label": label, checked, onclick });
}

function selection(rows) {
  return [
    h(
      "header",
      h(".eyebrow", "One decision for all of these"),
      h("h1", `${counted(rows.length, "proposal")} selected`),
    ),
    h(
      ".selection.chips",
      rows.map((row) => h("span.chip", h("span.dot", { class: row.kind }), statement(row))),
    ),
  ];
}
