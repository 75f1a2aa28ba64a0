// Downloads of the ontology and of the terminology.

import { parameters, request } from "./api.js";
import { button, h, save } from "./dom.js";
import { panel } from "./parts/marks.js";
import { warn } from "./parts/toast.js";

const OPTIONS = [
  ["no_evidence", "No evidence", "Leave out the documents' sentences."],
  ["accepted_only", "Accepted only", "Leave out what nobody has decided on."],
  ["additions_only", "Additions only", "Leave out the seed."],
];
const ONTOLOGY = [
  ["ontology.owl", "RDF/XML", "Opens in Protégé."],
  ["ontology.ttl", "Turtle", "Reads well in a diff."],
  ["ontology.nt", "N-Triples", "For bulk loaders."],
  ["ontology.jsonld", "JSON-LD", "For web applications."],
];
const TERMINOLOGY = [
  ["terms.csv", "CSV", "Terms, variants and scores, for a spreadsheet."],
  ["terms.ttl", "SKOS", "A concept scheme, in Turtle."],
];

export function exportPage() {
  const boxes = OPTIONS.map(([name]) => h("input", { type: "checkbox", name }));

  async function download(file, tile) {
    const chosen = parameters(Object.fromEntries(boxes.map((box) => [box.name, box.checked])));
    Object.assign(tile, { disabled: true, ariaBusy: "true" });
    try {
      save(await (await request(`api/export/${file}?${chosen}`)).blob(), file);
    } catch (error) {
      warn(error);
    }
    Object.assign(tile, { disabled: false, ariaBusy: null });
  }

  function tile([file, name, use]) {
    const content = [h("b", name, h("span.spinner")), h("span", use), h("code", file)];
    return button(content, (event) => download(file, event.currentTarget), { look: ".tile" });
  }

  const choices = OPTIONS.map(([, name, effect], at) =>
    h("label", boxes[at], h("span", h("b", name), h("small", effect))),
  );
  const element = h(
    ".pane.narrow",
    h("header.title", h("h1", "Export")),
    h("p.definition", "Each file holds every decision made so far."),
    panel("Options", h(".choices", choices)),
    panel("Ontology", h(".tiles", ONTOLOGY.map(tile))),
    panel("Terminology", h(".tiles", TERMINOLOGY.map(tile))),
  );
  return { element, show() {} };
}
