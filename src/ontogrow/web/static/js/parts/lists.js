// Lists that can be filtered and read to their end.

import { get } from "../api.js";
import { button, fill, filterBox, h } from "../dom.js";
import { matcher, number } from "../wording.js";
import { failed } from "./states.js";

const MORE_ROWS = 100;

const states = new Map(); // So that a list stays as it was left when its page is drawn again.

/** A source of rows that the server filters and cuts. */
export const served = (route, values) => (window) => get(route, { ...values, ...window });

/**
 * `source` is the rows, or a function from {text, limit} to {rows, total}; `draw` shows some of them.
 * A list of no more than `few` has no filter. `id` tells lists of one name apart; with null, none is kept.
 */
export function listing(name, source, draw, options = {}) {
  const { first = 10, few = first, nothing = "None.", id = location.hash, words = wordsOf } = options;
  const state = states.get(`${name} ${id}`) ?? { text: "", limit: first };
  if (id !== null) states.set(`${name} ${id}`, state);
  const box = filterBox(`Filter ${name}`, (text) => update({ text, limit: first }), { value: state.text });
  const body = h("div");
  let latest;

  function show({ rows, total }) {
    const left = total === null ? "" : ` (${number(total - rows.length)} left)`;
    const lengthen = () => update({ limit: state.limit + Math.max(MORE_ROWS, state.limit) });
    const more = button(`Show more${left}`, lengthen, {
      look: ".more",
      "aria-label": `Show more of ${name}`,
    });
    box.hidden = !state.text && total !== null && total <= few && box !== document.activeElement;
    const otherwise = h("p.quiet", state.text ? "Nothing matches." : nothing);
    fill(body, rows.length ? draw(rows) : otherwise, total !== rows.length && more);
  }

  async function update(change) {
    const { text, limit } = Object.assign(state, change);
    if (Array.isArray(source)) {
      const matches = matcher(text);
      const rows = text.trim() ? source.filter((row) => matches(words(row))) : source;
      return show({ rows: rows.slice(0, limit), total: rows.length });
    }
    const call = (latest = Symbol());
    try {
      const found = await source({ text, limit });
      if (call === latest) show((state.found = found));
    } catch (error) {
      if (call === latest)
        fill(
          body,
          failed(error, () => update()),
        );
    }
  }

  box.hidden = !state.text;
  if (state.found) show(state.found);
  update();
  return h(".listing", box, body);
}

/** `columns` rows are [heading, row => cell]. */
export function table(name, columns, source, options) {
  const head = () =>
    h(
      "thead",
      h(
        "tr",
        columns.map(([heading]) => h("th", heading)),
      ),
    );
  const line = (row) =>
    h(
      "tr",
      { class: row.status === "rejected" && "struck" },
      columns.map(([, cell]) => h("td", cell(row))),
    );
  return listing(
    name,
    source,
    (rows) => h(".table", h("table", head(), h("tbody", rows.map(line)))),
    options,
  );
}

export function chipList(name, rows, chip, options) {
  return listing(name, rows, (shown) => h(".chips", shown.map(chip)), { first: 24, ...options });
}

const wordsOf = (row) =>
  Object.values(row)
    .flat()
    .filter((value) => typeof value === "string")
    .join(" ");
