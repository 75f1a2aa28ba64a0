// The SPARQL editor, with the named queries.

import { get, request, send } from "./api.js";
import { button, fill, h, save } from "./dom.js";
import { empty, failed, loader, loading } from "./parts/states.js";
import { table } from "./parts/tables.js";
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

export function sparqlPage() {
  const [side, frame, results, actions] = [h(".scroll"), h(".editor"), h(".results"), h(".actions")];
  let editor;
  let running;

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
    editor.on("change", () => sessionStorage.setItem("query", editor.getValue()));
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
    const started = performance.now();
    fill(results, loading("Running, after taking in any new decisions"));
    drawActions();
    let shown;
    try {
      const headers = {
        "Content-Type": "application/sparql-query",
        Accept: "application/sparql-results+json, text/turtle",
      };
      shown = await present(
        await request("sparql", { method: "POST", headers, body: editor.getValue(), signal: own.signal }),
      );
      shown.tools.unshift(h("span.quiet", `${shown.size} in ${Math.round(performance.now() - started)} ms`));
    } catch (error) {
      shown = { content: error.name === "AbortError" ? empty("Stopped") : failed(error), tools: [] };
    }
    if (running !== own) return;
    running = null;
    fill(results, shown.content);
    drawActions(shown.tools);
  }

  function named({ name, description, text }) {
    function choose(event) {
      for (const other of side.children) other.ariaCurrent = other === event.currentTarget ? "true" : null;
      editor.setValue(text);
      run();
    }
    return button([h("b", name), h("small", description)], choose, { look: ".entry.named" });
  }

  const head = h(".side-head", h("b", "Named queries"), h("small", `Endpoint: ${location.origin}/sparql`));
  return {
    element: h(".split", h("aside", head, side), h(".console", frame, actions, results)),
    async show() {
      if (editor) return editor.refresh();
      const queries = async () => {
        if (!editor) await start();
        return get("queries");
      };
      loader(side)(queries, (found) => found.map(named));
    },
  };
}

async function present(response) {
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
  const spreadsheet = async () => {
    const rows = results.bindings.map((row) => head.vars.map((name) => row[name]?.value ?? null));
    save(await (await send("spreadsheet", { columns: head.vars, rows })).blob(), "result.csv");
  };
  const columns = head.vars.map((name) => [name, (row) => cell(row[name])]);
  return {
    content: results.bindings.length
      ? table(columns, results.bindings, { first: 200 })
      : empty("No rows", "Nothing matches the query."),
    size: counted(results.bindings.length, "row"),
    tools: [
      button("CSV", () => spreadsheet().catch(warn), { look: ".plain" }),
      download("JSON", "result.json"),
    ],
  };
}

function cell(term) {
  if (!term) return null;
  if (term.type === "literal") return term.value;
  return h("code", term.type === "triple" ? JSON.stringify(term.value) : term.value);
}
