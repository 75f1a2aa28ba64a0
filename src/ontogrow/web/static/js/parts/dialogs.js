// Modal questions. Each resolves to its answer, or to undefined if it is closed.

import { button, fill, h } from "../dom.js";
import { listing } from "./lists.js";

/** `content` is given the function that answers and closes. */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const box = h("dialog", { "aria-label": title, onclose: () => answer() });
    function answer(value) {
      box.close();
      box.remove();
      resolve(value);
    }
    box.addEventListener("mousedown", (event) => event.target === box && event.detail < 2 && answer());
    document.body.append(fill(box, h(".sheet", h("h2", title), content(answer))));
    box.showModal();
  });
}

/** Gives [a line for the reason, run(work)]. The dialog closes if the work succeeds, and else says why not. */
function attempts(answer) {
  const complaint = h("p.complaint", { role: "alert" });
  let busy = false;
  async function run(work) {
    if (busy) return;
    busy = true;
    try {
      answer(await work());
    } catch (error) {
      complaint.textContent = error.message;
    }
    busy = false;
  }
  return [complaint, run];
}

/** `work` is done on submitting, and gives the answer or throws an Error. */
export function form(title, fields, submit, work) {
  return dialog(title, (answer) => {
    const [complaint, run] = attempts(answer);
    function onsubmit(event) {
      event.preventDefault();
      run(work);
    }
    const buttons = [button("Cancel", () => answer()), h("button.primary", { type: "submit" }, submit)];
    return h("form", { onsubmit }, fields, complaint, h(".buttons", buttons));
  });
}

/** A list of boxes for a form, with a filter. The rows in the set `ticked` are those whose box is. */
export function boxes(rows, ticked, describe) {
  const onchange = (row) => (event) => ticked[event.target.checked ? "add" : "delete"](row);
  const box = (row) =>
    h(
      "label",
      h("input", { type: "checkbox", checked: ticked.has(row), onchange: onchange(row) }),
      describe(row),
    );
  return listing("the list", rows, (shown) => h(".boxes", shown.map(box)), {
    id: null,
    first: Infinity,
    few: 8,
  });
}

/**
 * Choose among the rows, {label, note, refusal}, that `find` gives for what is typed, and do `work` with one.
 * Enter chooses nothing until something is typed or an arrow key is pressed.
 */
export function pick(title, placeholder, find, work = (row) => row) {
  return dialog(title, (answer) => {
    const input = h("input", { type: "text", placeholder, "aria-label": placeholder, oninput, onkeydown });
    const list = h(".options", { role: "listbox" });
    const [complaint, run] = attempts(answer);
    let rows = [];
    let place;
    let latest;

    function choose(row) {
      if (row.refusal) complaint.textContent = row.refusal;
      else run(() => work(row));
    }

    function oninput() {
      const text = input.value.trim();
      const show = (found, problem = "") => {
        if (call !== latest) return;
        [rows, place, complaint.textContent] = [found, text ? 0 : -1, problem];
        draw();
      };
      const call = (latest = (async () => find(text))().then(show, (error) => show([], error.message)));
    }

    async function onkeydown(event) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step && event.key !== "Enter") return;
      event.preventDefault();
      await latest;
      if (!step) return rows[place] && choose(rows[place]);
      place = Math.max(0, Math.min(place + step, rows.length - 1));
      draw();
    }

    function draw() {
      const options = rows.map((row, at) => {
        const attributes = {
          role: "option",
          class: row.refusal && "refused",
          "aria-selected": String(at === place),
          onclick: () => choose(row),
        };
        return h(".option", attributes, h("span", row.label), h("small", row.note));
      });
      fill(list, options, !rows.length && input.value && h("p.quiet", "Nothing matches."));
      options[place]?.scrollIntoView({ block: "nearest" });
    }

    oninput();
    return [input, complaint, list];
  });
}
