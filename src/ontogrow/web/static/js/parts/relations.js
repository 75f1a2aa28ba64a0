// Tables of relations and of statements, with the buttons that decide on a row.

import { attempt, decide, decideOne, proposalOf, retract } from "../decisions.js";
import { button, h } from "../dom.js";
import { conceptAddress, verbAddress } from "../routes.js";
import { counted, number, phrase, slot } from "../wording.js";
import { dialog } from "./dialogs.js";
import { served, table } from "./lists.js";
import { link, meter, panel, statusBadge } from "./marks.js";
import { sentenceListing } from "./sentences.js";

/** Accept and reject; pressing the one that stands takes it back. */
export function verdictButtons(proposal, status) {
  const what = `“${phrase(proposal)}”`;
  const one = (verdict, sign, label) => {
    const stands = status === `${verdict}ed`;
    const act = () =>
      stands ? retract({ proposal: proposalOf(proposal) }, what) : decideOne(proposal, verdict);
    return button(sign, () => attempt(what, act), {
      look: `.${verdict}`,
      title: stands ? "Take this decision back" : label,
      "aria-label": `${label} ${what}`,
      "aria-pressed": String(stands),
    });
  };
  return h("span.verdicts", one("accept", "✓", "Accept"), one("reject", "✕", "Reject"));
}

export const relationVerdicts = ({ verb, role, object, status }) =>
  verdictButtons({ kind: "relation", item: verb, target: object, role }, status);

export const inducedScore = (row) => [
  meter(row.score),
  row.status === "validated" && statusBadge(row.status),
];

export const VALIDATED =
  "A validated relation scores well enough to be in the ontology unless you reject it.";

/** The attested and the induced relations of a page. `varying` is "verb" or "object". */
export function relationPanels({ attested, induced }, varying) {
  const name =
    varying === "verb"
      ? ["Verb", (row) => link(verbAddress(row.verb, row.role), slot(row))]
      : ["Term", (row) => link(conceptAddress(row.object), row.object, row.term_status)];
  const source = (row) => row.source_verb && link(verbAddress(row.source_verb, row.role), row.source_verb);
  const count = (row) => meter(row.count / attested[0].count, number(row.count));

  function list(title, rows, columns, meaning, nothing) {
    const content = table(
      `${title.toLowerCase()} relations`,
      [name, ...columns, ["", relationVerdicts]],
      rows,
      { nothing },
    );
    return panel(title, [rows.length && h("p.hint", meaning), content], counted(rows.length, "relation"));
  }

  const guessed = `No document says these, but a similar verb suggests them. ${VALIDATED}`;
  return h(
    ".pair",
    list("Attested", attested, [["Count", count]], "The documents say these.", "No document states one."),
    list(
      "Induced",
      induced,
      [
        ["From", source],
        ["Score", inducedScore],
      ],
      guessed,
      "No similar verb suggests one.",
    ),
  );
}

/** Rows are proposals of the kind "statement". The class `own` is not made a link. */
export function statementTable(source, { own, ...options } = {}) {
  const end = (name, label) => (name === own ? label : link(conceptAddress(name), label, "named"));
  const words = (row) => [
    end(row.item, row.item_label),
    h("span.predicate", ` ${row.role} `),
    end(row.target, row.target_label),
    row.status === "candidate" && statusBadge(row.status),
  ];
  const evidence = (row) => {
    const open = () =>
      dialog(phrase(row), () => sentenceListing(served("sentences", proposalOf(row)), row, null));
    return button(`${number(row.count)}×`, open, { look: ".small", title: "Show the sentences" });
  };
  const columns = [
    ["Statement", words],
    ["", (row) => h("span.verdicts", evidence(row), everyButton(row), verdictButtons(row, row.status))],
  ];
  return table("statements", columns, source, { nothing: "No statements.", ...options });
}

function everyButton(row) {
  const what = `“${phrase(row)}”`;
  const accept = () =>
    decide(
      [{ ...row, verdict: "accept", universal: !row.universal }],
      `Accepted ${what} of ${row.universal ? "some" : "all"}`,
    );
  return button("All", () => attempt(what, accept), {
    look: ".small.accept",
    title: `Accept it as true of every ${row.item_label}. It then becomes an OWL restriction.`,
    "aria-label": `True of all: ${what}`,
    "aria-pressed": String(row.universal),
  });
}
