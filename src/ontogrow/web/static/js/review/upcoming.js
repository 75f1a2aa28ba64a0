// The list of what comes next in the queue, in which several rows can be selected.

import { button, checkbox, fill, filterBox, h } from "../dom.js";
import { decimal, number, phrase } from "../wording.js";

export function upcomingList(queue) {
  const [listHead, list] = [h(".list-head"), h("ol.upcoming")];
  const filter = filterBox("Filter the queue", (text) => queue.narrow({ text }));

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
    const moved = list.querySelector("[aria-current]") !== list.children[queue.place];
    fill(
      list,
      rows.map(listRow),
      queue.rows && queue.isCut && button("Show more", () => queue.lengthen(), { look: ".more" }),
    );
    if (moved) reveal(list.children[queue.place]);
  }

  /** Scrolls the list alone: in a narrow window, scrollIntoView would take the card out of sight. */
  function reveal(row) {
    if (!row) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
  }

  function listRow(row, at) {
    const selected = queue.selected.has(row.key);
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
      checkbox(`Select ${phrase(row)}`, selected, toggle),
      h("span.what", phrase(row)),
      h("small", decimal(row.score)),
    );
  }

  return { element: h("aside.card", h(".list-filter", filter), listHead, list), filter, draw: drawList };
}
