// Modal questions. Each resolves to its answer, or to undefined if it is closed.

import { button, fill, h } from "../dom.js";

/** `content` is given the function that answers and closes. */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const box = h("dialog", { "aria-label": title, onclose: () => answer() });
    function answer(value) {
      box.close();
      box.remove();
      resolve(value);
    }
    box.addEventListener("mousedown", (event) => event.target === box && answer());
    document.body.append(fill(box, h(".sheet", h("h2", title), content(answer))));
    box.showModal();
  });
}

/** `read` gives the answer, or throws an Error to say what is missing. */
export function form(title, fields, submit, read) {
  return dialog(title, (answer) => {
    const complaint = h("p.complaint", { role: "alert" });
    function onsubmit(event) {
      event.preventDefault();
      try {
        answer(read());
      } catch (error) {
        complaint.textContent = error.message;
      }
    }
    const buttons = [button("Cancel", () => answer()), h("button.primary", { type: "submit" }, submit)];
    return h("form", { onsubmit }, fields, complaint, h(".buttons", buttons));
  });
}

/** Choose among the rows, {label, note}, that `find` gives for what is typed. */
export function pick(title, placeholder, find) {
  return dialog(title, (answer) => {
    const input = h("input", { type: "text", placeholder, "aria-label": placeholder, oninput, onkeydown });
    const list = h(".options", { role: "listbox" });
    let rows = [];
    let place = 0;
    let latest;

    function oninput() {
      const call = (latest = (async () => find(input.value))().then(
        (found) => {
          if (call !== latest) return;
          [rows, place] = [found, 0];
          draw();
        },
        (error) => fill(list, h("p.complaint", error.message)),
      ));
    }

    async function onkeydown(event) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step || event.key === "Enter") event.preventDefault();
      if (step && rows.length) {
        place = (place + step + rows.length) % rows.length;
        draw();
      } else if (event.key === "Enter") {
        await latest;
        if (rows.length) answer(rows[place]);
      }
    }

    function draw() {
      const options = rows.map((row, at) => {
        const attributes = {
          role: "option",
          "aria-selected": String(at === place),
          onclick: () => answer(row),
        };
        return h(".option", attributes, h("span", row.label), h("small", row.note));
      });
      fill(list, options, !rows.length && input.value && h("p.quiet", "Nothing matches."));
      options[place]?.scrollIntoView({ block: "nearest" });
    }

    oninput();
    return [input, list];
  });
}
