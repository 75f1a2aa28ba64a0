// The SPARQL editor, with the named queries.

import { get, request, send } from "./api.js";
import { button, fill, h, save } from "./dom.js";
import { listing, table } from "./parts/lists.js";
import { empty, failed, loader, loading } from "./parts/states.js";
import { warn } from "./parts/toast.js";
import { counted } from "./wording.js";

const FIRST_QUERY = `# The usual prefixes are known: rdf, rdfs, owl, skos, prov, dcterms, og.
SELECT ?class ?parent WHERE {
  ?child rdfs:subClassOf/rdfs:label ?parent ;
         rdfs:label ?class .
}
ORDER BY ?parent ?class
LIMIT 100
`;
const XSD = "http://www.w3.org/2001/XMLSchema#";
const LOCAL_NAME = /^([\p{L}\p{N}_]([\p{L}\p{N}_.-]*[\p{L}\p{N}_-])?)?$/u;
const BARE_LITERALS = { integer: /^-?\d+$/, decimal: /^-?\d*\.\d+$/, boolean: /^(true|false)$/ };

export function sparqlPage() {
  const [side, frame, results, actions] = [h(".scroll"), h(".editor"), h(".results"), h(".actions")];
  let editor;
  let running;
  let library; // The named queries, and the prefixes that every query knows.

  async function start() {
    await import("../vendor/codemirror/codemirror.js");
    await Promise.all([
      import("../vendor/codemirror/sparql.js"),
      import("../vendor/codemirror/matchbrackets.js"),
    ]);
    editor = window.CodeMirror(frame, {
      value: sessionStorage.getItem("query") ?? FIRST_QUERY,
      mode: "sparql",
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      screenReaderLabel: "Query",
      extraKeys: { "Ctrl-Enter": run, "Cmd-Enter": run, Tab: false, "Shift-Tab": false },
    });
    editor.on("change", () => {
      sessionStorage.setItem("query", editor.getValue());
      editor.getAllMarks().forEach((mark) => mark.clear());
    });
    drawActions();
    fill(results, empty("No results yet", "Run this query, or choose a named one."));
  }

  function drawActions(...more) {
    const stop = running && button("Stop", () => running.abort());
    fill(actions, button("Run", run, { key: "Ctrl ↵", look: ".primary" }), stop, h(".gap"), more);
  }

  async function run() {
    running?.abort();
    const own = (running = new AbortController());
    const [started, query] = [performance.now(), editor.getValue()];
    editor.focus();
    fill(results, loading("Running, after taking in any new decisions"));
    drawActions();
    let shown;
    try {
      const headers = {
        "Content-Type": "application/sparql-query",
        Accept: "application/sparql-results+json, text/turtle",
      };
      const response = await request("sparql", { method: "POST", headers, body: query, signal: own.signal });
      shown = await present(response, query, library?.prefixes);
      shown.tools.unshift(h("span.quiet", `${shown.size} in ${Math.round(performance.now() - started)} ms`));
    } catch (error) {
      shown = { content: error.name === "AbortError" ? empty("Stopped") : failed(error), tools: [] };
      if (query === editor.getValue()) markMistake(error.message);
    }
    if (running !== own) return;
    running = null;
    fill(results, shown.content);
    drawActions(shown.tools);
  }

  function markMistake(message) {
    const [, row, column] = message.match(/At line (\d+), column (\d+)/) ?? [];
    if (!row) return;
    const [line, letters] = [row - 1, Array.from(editor.getLine(row - 1))];
    const ch = letters.slice(0, Math.min(column, letters.length) - 1).join("").length; // The server counts code points.
    const length = editor.getLine(line).slice(ch).search(/\s|$/);
    editor.markText({ line, ch }, { line, ch: ch + length }, { className: "mistake" });
    editor.setCursor({ line, ch });
  }

  function named({ name, description, text }) {
    function choose(event) {
      for (const other of side.querySelectorAll(".query"))
        other.ariaCurrent = other === event.currentTarget ? "true" : null;
      editor.setValue(text);
      const blank = text.search(/(?<=VALUES \?\w+ \{ ")"/);
      if (blank < 0) return run();
      editor.focus();
      editor.setCursor(editor.posFromIndex(blank));
      fill(results, empty("This query needs a name", "Type it between the empty quotes, and run the query."));
    }
    return button([h("b", name), h("small", description)], choose, { look: ".entry.query" });
  }

  const head = h(".side-head", h("b", "Named queries"), h("small", `Endpoint: ${location.origin}/sparql`));
  return {
    element: h(".split", h("aside", head, side), h(".console", frame, actions, results)),
    async show() {
      if (library) return editor.refresh();
      const fetch = async () => {
        if (!editor) await start();
        return (library = await get("queries"));
      };
      const words = (query) => `${query.name} ${query.description}`;
      loader(side)(fetch, ({ queries }) =>
        listing("queries", queries, (rows) => rows.map(named), { first: 100, few: 0, words }),
      );
    },
  };
}

async function present(response, query, known) {
  const blob = await response.blob();
  const text = await blob.text();
  const download = (label, name) => button(label, () => save(blob, name), { look: ".plain" });
  if (blob.type.startsWith("text/turtle")) {
    const content = text
      ? h("pre", text.slice(0, 200_000), text.length > 200_000 && "…")
      : empty("No triples");
    return { content, size: "A graph", tools: [download("Turtle", "result.ttl")] };
  }
  const { head, results, boolean } = JSON.parse(text);
  if (!results) return { content: empty(boolean ? "Yes" : "No"), size: "Answered", tools: [] };
  const spreadsheet = async () => save(await (await send("spreadsheet", { query })).blob(), "result.csv");
  const declared = [...query.matchAll(/PREFIX\s+([\w.-]*):\s*<([^>]*)>/gi)].map((found) => found.slice(1));
  const prefixes = Object.entries({ ...known, ...Object.fromEntries(declared) });
  const columns = head.vars.map((name) => [name, (row) => row[name] && cell(row[name], prefixes)]);
  const words = (row) =>
    Object.values(row)
      .map((term) => written(term, prefixes))
      .join(" ");
  return {
    content: results.bindings.length
      ? table("results", columns, results.bindings, { first: 200, few: 20, id: null, words })
      : empty("No rows", "Nothing matches the query."),
    size: counted(results.bindings.length, "row"),
    tools: [
      button("CSV", () => spreadsheet().catch(warn), { look: ".plain" }),
      download("JSON", "result.json"),
    ],
  };
}

function cell(term, prefixes) {
  return h(term.type === "literal" ? "span" : "code", written(term, prefixes));
}

/** An RDF term as it is typed in a query. */
function written({ type, value, datatype, "xml:lang": lang }, prefixes) {
  if (type === "bnode") return `_:${value}`;
  if (type === "triple")
    return `<<( ${["subject", "predicate", "object"].map((end) => written(value[end], prefixes)).join(" ")} )>>`;
  if (type === "uri") {
    const fits = ([, iri]) => value.startsWith(iri) && LOCAL_NAME.test(value.slice(iri.length));
    const [prefix, iri] = prefixes.find(fits) ?? [];
    return iri ? `${prefix}:${value.slice(iri.length)}` : `<${value}>`;
  }
  if (BARE_LITERALS[datatype?.replace(XSD, "")]?.test(value)) return value;
  const suffix = lang
    ? `@${lang}`
    : datatype && datatype !== `${XSD}string`
      ? `^^${written({ type: "uri", value: datatype }, prefixes)}`
      : "";
  return JSON.stringify(value) + suffix;
}
