// Tables, and those of relations in particular.

import { decide, proposalOf, retract } from "../decisions.js";
import { button, fill, h } from "../dom.js";
import { conceptAddress, verbAddress } from "../routes.js";
import { counted, number, slot, statement } from "../wording.js";
import { badge, meter, panel } from "./marks.js";
import { warn } from "./toast.js";

const FIRST_ROWS = 10;
const MORE_ROWS = 200;

const lengthened = new Map(); // By name, so that a table stays long when its page is drawn again.

/** `columns` rows are [heading, row => cell]. */
export function table(columns, rows, { first = FIRST_ROWS, name } = {}) {
  const element = h(".table");
  function draw(shown) {
    const head = h(
      "thead",
      h(
        "tr",
        columns.map(([heading]) => h("th", heading)),
      ),
    );
    const body = h(
      "tbody",
      rows.slice(0, shown).map((row) =>
        h(
          "tr",
          columns.map(([, cell]) => h("td", cell(row))),
        ),
      ),
    );
    const left = Math.min(rows.length - shown, MORE_ROWS);
    function more() {
      if (name) lengthened.set(name, shown + left);
      draw(shown + left);
    }
    return fill(
      element,
      h("table", head, body),
      left > 0 && button(`Show ${left} more`, more, { look: ".more" }),
    );
  }
  return draw(lengthened.get(name) ?? first);
}

/** Accept and reject; pressing the one that stands takes it back. */
export function verdictButtons(proposal, status) {
  const one = (verdict, sign, label) => {
    const stands = status === `${verdict}ed`;
    const act = () =>
      (stands ? retract({ proposal: proposalOf(proposal) }) : decide([proposal], verdict)).catch(warn);
    const title = `${label} “${statement(proposal)}”`;
    return button(sign, act, {
      look: `.${verdict}`,
      title,
      "aria-label": title,
      "aria-pressed": String(stands),
    });
  };
  return h("span.verdicts", one("accept", "✓", "Accept"), one("reject", "✕", "Reject"));
}

/** The attested and the induced relations of a page. `varying` is "verb" or "object". */
export function relationPanels({ attested, induced }, varying) {
  const link = (href, text) => h("a", { href }, text);
  const name =
    varying === "verb"
      ? ["Verb", (row) => link(verbAddress(row.verb, row.role), slot(row))]
      : ["Term", (row) => link(conceptAddress(row.object), row.object)];
  const verdicts = ({ verb, role, object, status }) =>
    verdictButtons({ kind: "relation", item: verb, target: object, role }, status);
  const source = (row) => row.source_verb && link(verbAddress(row.source_verb, row.role), row.source_verb);
  const count = (row) => meter(row.count / attested.rows[0].count, number(row.count));

  function list(title, { rows, total }, columns, otherwise) {
    const options = { name: `${title} ${location.hash}` };
    const content = total
      ? table([name, ...columns, ["", verdicts]], rows, options)
      : h("p.quiet", otherwise);
    const note =
      total > rows.length ? `the first ${rows.length} of ${number(total)}` : counted(total, "relation");
    return panel(title, content, total && note);
  }

  const score = (row) => [meter(row.score), row.status === "validated" && badge("validated")];
  return h(
    ".pair",
    list("Attested", attested, [["Count", count]], "No document states one."),
    list(
      "Induced",
      induced,
      [
        ["From", source],
        ["Score", score],
      ],
      "No similar verb suggests one.",
    ),
  );
}
