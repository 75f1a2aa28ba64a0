// Downloads: choose a format and its options, see what the file will hold, and take it.

import { get, request } from "./api.js";
import { button, fill, h, save } from "./dom.js";
import { panel } from "./parts/marks.js";
import { loader } from "./parts/states.js";
import { warn } from "./parts/toast.js";
import { number } from "./wording.js";

const OPTIONS = {
  accepted_only: ["Accepted only", "Leave out what nobody has reviewed."],
  with_proposals: ["With proposals", "Also hand over what nobody has reviewed."],
  additions_only: ["Additions only", "Leave out what the seed already has."],
  no_evidence: ["No evidence", "Leave out everything that is quoted from the documents."],
  with_definitions: [
    "But keep definitions",
    "They are the documents' sentences, so “No evidence” drops them.",
  ],
  with_evidence: ["With evidence", "Add the sentences, and the records of the build and the decisions."],
};
const SYNTAXES = {
  "ontology.owl": "The ontology as RDF/XML, for an editor such as Protégé.",
  "ontology.ttl": "The ontology as Turtle, which reads well in a diff.",
  "ontology.nt": "The ontology as N-Triples, for bulk loaders.",
  "ontology.jsonld": "The ontology as JSON-LD, for web applications.",
};
const OPPOSITES = { no_evidence: "with_evidence", with_evidence: "no_evidence" };

export function exportPage() {
  const [element, choices, contents] = [h(".pane.narrow"), h(".choices"), h("div")];
  const [load, loadContents] = [loader(element), loader(contents)];
  const ticked = new Set();
  let formats;
  let format;

  const offered = () =>
    Object.keys(OPTIONS).filter(
      (name) => format.options.includes(name) && (name !== "with_definitions" || ticked.has("no_evidence")),
    );
  const asked = () =>
    `${format.file}?${new URLSearchParams(
      offered()
        .filter((name) => ticked.has(name))
        .map((name) => ["option", name]),
    )}`;

  async function download(control) {
    Object.assign(control, { disabled: true, ariaBusy: "true" });
    try {
      const response = await request(`api/export/${asked()}`);
      save(await response.blob(), response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1]);
    } catch (error) {
      warn({ message: `Not downloaded. ${error.message}` });
    }
    Object.assign(control, { disabled: false, ariaBusy: null }).focus();
  }

  function choice(name) {
    function onchange(event) {
      ticked[event.target.checked ? "add" : "delete"](name);
      ticked.delete(OPPOSITES[name]);
      drawChosen();
    }
    const [label, effect] = OPTIONS[name];
    const box = h("input", { type: "checkbox", "aria-label": label, checked: ticked.has(name), onchange });
    return h("label", box, h("span", h("b", label), h("small", effect)));
  }

  function drawChosen() {
    fill(choices, offered().map(choice));
    loadContents(async () => (await request(`api/contents/${asked()}`)).json(), holdings);
  }

  function view() {
    const tile = (one) =>
      button(
        [h("b", one.file), h("span", SYNTAXES[one.file] ?? one.purpose)],
        () => fill(element, view((format = one))),
        {
          look: ".tile",
          "aria-pressed": String(one === format),
        },
      );
    const take = button("Download", (event) => download(event.currentTarget), { look: ".primary" });
    drawChosen();
    return [
      h("header.title", h("h1", "Export")),
      h(
        "p.definition",
        "Each file holds every decision made so far. One that needs others beside it, such as an imported seed, comes as a zip: unpack them together.",
      ),
      h(
        ".exports",
        h(".tiles", formats.map(tile)),
        panel(`What ${format.file} will hold`, h(".column", choices, h(".actions", take), contents)),
      ),
    ];
  }

  function show() {
    if (formats) return drawChosen();
    load(async () => ([format] = formats = await get("formats")), view);
  }

  return { element, show, refresh: show };
}

function holdings({ holds, capped, notes }) {
  const line = ([name, count]) =>
    h(
      "li",
      h("div", name, capped[name] && h("small", ` the best of ${number(capped[name][1])}`)),
      h("b", number(count)),
    );
  const kept = Object.entries(capped).map(([name, [count]]) => [name, count]);
  const held = Object.entries({ ...Object.fromEntries(kept), ...holds }).filter(([, count]) => count > 0);
  return h(
    ".column",
    h("ul.lines", held.map(line)),
    notes.map((note) => h("p.quiet", note)),
  );
}
