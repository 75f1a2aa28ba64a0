// Small labelled things: chips, badges, meters, tabs and panels.

import { button, h } from "../dom.js";
import { conceptAddress, verbAddress } from "../routes.js";
import { decimal, number, slot, STATUSES } from "../wording.js";

export function chip(label, href, { look, note, title } = {}) {
  return h("a.chip", { href, class: look, title }, label, note && h("small", note));
}

export const chips = (items) => items.length > 0 && h(".chips", items);

export const termChip = (term, options) => chip(term, conceptAddress(term), options);

export function classChip({ name, label, status }, note) {
  return chip(label, conceptAddress(name), { look: status, note });
}

export function slotChip(row) {
  const note = row.count && number(row.count);
  return chip(slot(row), verbAddress(row.verb, row.role), {
    look: row.status === "rejected" ? "rejected" : "verb",
    note,
  });
}

export const verbChip = (verb) => slotChip({ verb, role: "object" });

export const badge = (text, look = text) => h("span.badge", { class: look }, text);

export const statusBadge = (status) => h("span.badge", { class: status, title: STATUSES[status] }, status);

export const link = (href, text, look) => h("a", { href, class: look }, text);

export function meter(share, text = decimal(share)) {
  const bar = h("span.track", h("span.level", { "--share": Math.min(1, Math.max(0, share ?? 0)) }));
  return h("span.meter", bar, h("span.value", text));
}

export function trail(classes) {
  return (
    classes.length > 0 &&
    h(
      ".trail",
      classes.map((c) => h("a", { href: conceptAddress(c.name) }, c.label)),
    )
  );
}

/** `options` rows are [value, label]. */
export function tabs(options, chosen, choose) {
  const tab = ([value, label]) =>
    button(label, () => choose(value), { "aria-pressed": String(value === chosen) });
  return h(".tabs", { role: "group" }, options.map(tab));
}

/** `note` stands beside the title: a few words, or a control. */
export function panel(title, content, note) {
  return content && h("section.panel", h("h2", title, note && h("small", note)), content);
}

/** A list of [name, value] that leaves out those with no value. */
export function facts(rows) {
  return h(
    "dl.facts",
    rows.map(([name, value]) => value && h("div", h("dt", name), h("dd", value))),
  );
}
