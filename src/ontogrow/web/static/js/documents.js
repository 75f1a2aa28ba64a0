// The documents that were read, and the text of one with its classes marked.

import { get } from "./api.js";
import { button, fill, h } from "./dom.js";
import { listing, served } from "./parts/lists.js";
import { empty, loader } from "./parts/states.js";
import { address, conceptAddress } from "./routes.js";
import { counted, number } from "./wording.js";

const SENTENCES_AT_ONCE = 60;

export function documentsPage() {
  const [side, pane] = [h(".scroll"), h(".pane")];
  const load = loader(pane);
  let shown;

  function entry({ document, status, words }) {
    const attributes = {
      href: address("documents", { name: document }),
      "aria-current": document === shown.name && "true",
    };
    return h(
      "a.entry",
      attributes,
      h("span", document),
      h("small", status === "read" ? number(words) : status.startsWith("read") ? "in part" : "skipped"),
    );
  }

  /** `anchor` is the sentence to bring into view, if any. */
  async function drawText(anchor, options) {
    const { name, at, before, after } = shown;
    const render = (text) => {
      if (!text)
        return empty("Choose a document", "Or click the source of any sentence, to read it in its place.");
      const more = (side, left, edge) => {
        const lengthen = () => drawText(side === "before" && edge, { quietly: true }, (shown[side] *= 3));
        return left > 0 && button(`${counted(left, "sentence")} ${side}`, lengthen, { look: ".more" });
      };
      const lines = text.sentences.map((row, place) => [
        row.page && row.page !== text.sentences[place - 1]?.page && h("small.page", `Page ${row.page}`),
        h(
          row.heading ? "h3" : "p",
          { id: `at-${row.offset}`, "aria-current": row.chosen && "true" },
          marked(row),
        ),
      ]);
      return [
        h("header.title", h("h1", name)),
        h(
          "p.definition",
          text.status === "read" ? "Classes are marked, and each opens its page." : `It was ${text.status}`,
        ),
        lines.length &&
          h(
            ".panel.text",
            more("before", text.before, `#at-${text.sentences[0].offset}`),
            lines,
            more("after", text.after),
          ),
      ];
    };
    await load(() => name && get("document", { name, at, before, after }), render, options);
    if (anchor) pane.querySelector(anchor)?.scrollIntoView({ block: "center" });
  }

  return {
    element: h(".split", h("aside", side), pane),
    show(values) {
      shown = { ...values, before: SENTENCES_AT_ONCE / 2, after: SENTENCES_AT_ONCE };
      fill(
        side,
        listing("documents", served("documents"), (rows) => rows.map(entry), { first: 100, few: 0, id: "" }),
      );
      drawText("[aria-current]");
    },
    refresh: () => drawText(null, { quietly: true }),
    keys: [[["f"], "Filter the documents", () => side.querySelector("input").select()]],
  };
}

function marked({ pieces }) {
  return pieces.map(([text, concept]) =>
    concept ? h("a", { href: conceptAddress(concept) }, h("mark.noun", text)) : text,
  );
}
