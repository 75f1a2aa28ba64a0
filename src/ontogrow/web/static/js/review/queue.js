// The queue as this window shows it. A decision moves on at once, and the new ranking follows.

import { get } from "../api.js";
import { decide, isSaving, proposalOf, remember } from "../decisions.js";
import { warn } from "../parts/toast.js";

const WINDOW = 50;

export const keyOf = (row) => JSON.stringify(proposalOf(row));

export class Queue {
  kind = "";
  text = "";
  rows = null; // Until the first answer.
  error = null;
  total = 0;
  place = 0;
  selected = new Set();
  skipped = new Set();
  tally = { accept: 0, reject: 0 };
  #asked = 0;

  constructor(onChange) {
    this.onChange = onChange;
  }

  get current() {
    return this.rows?.[this.place];
  }

  /** What a key acts on. */
  get chosen() {
    const selected = (this.rows ?? []).filter((row) => this.selected.has(keyOf(row)));
    return selected.length ? selected : [this.current].filter(Boolean);
  }

  get #window() {
    return { kind: this.kind || null, text: this.text, limit: WINDOW + this.skipped.size };
  }

  narrow(change) {
    Object.assign(this, change, { rows: null, place: 0 });
    this.selected.clear();
    return this.load();
  }

  /** With `trusting`, the proposal on screen stays even if the ranking no longer has it near the top. */
  async load({ trusting = true } = {}) {
    const call = ++this.#asked;
    try {
      const queue = await get("queue", this.#window);
      if (call === this.#asked && !(isSaving() && this.rows)) this.#take(queue, trusting);
    } catch (error) {
      this.error = error;
      this.onChange();
    }
  }

  async decide(verdict) {
    const rows = this.chosen;
    if (!rows.length) return;
    const count = (sign) => {
      this.tally[verdict] += sign * rows.length;
      this.total -= sign * rows.length;
    };
    const restore = () => {
      count(-1);
      this.#putBack(rows);
    };
    const call = ++this.#asked;
    count(1);
    this.#remove(rows);
    try {
      const reply = await decide(rows, verdict, { window: () => this.#window, restore });
      if (call === this.#asked) this.#take(reply.queue, true);
    } catch (error) {
      restore();
      warn(new Error(`Not saved. ${error.message}`));
    }
  }

  skip() {
    const rows = this.chosen;
    if (!rows.length) return;
    rows.forEach((row) => this.skipped.add(keyOf(row)));
    this.#remove(rows);
    remember(rows.length === 1 ? "Skipped" : `Skipped ${rows.length}`, () => this.#putBack(rows));
    this.topUp();
  }

  topUp() {
    if (this.rows?.length < WINDOW / 2 && !isSaving()) this.load();
  }

  unskip() {
    this.skipped.clear();
    this.narrow({});
  }

  /** For a proposal that was settled in another way. */
  drop(row) {
    this.#remove([row]);
    this.load();
  }

  moveTo(place) {
    this.place = Math.max(0, Math.min(place, (this.rows?.length ?? 0) - 1));
    this.onChange();
  }

  select(rows, on) {
    rows.forEach((row) => this.selected[on ? "add" : "delete"](keyOf(row)));
    this.onChange();
  }

  #remove(rows) {
    const gone = new Set(rows.map(keyOf));
    const before = this.rows.slice(0, this.place).filter((row) => !gone.has(keyOf(row))).length;
    this.rows = this.rows.filter((row) => !gone.has(keyOf(row)));
    this.selected.clear();
    this.moveTo(before);
  }

  #putBack(rows) {
    const back = new Set(rows.map(keyOf));
    back.forEach((key) => this.skipped.delete(key));
    this.rows = [...rows, ...(this.rows ?? []).filter((row) => !back.has(keyOf(row)))];
    this.moveTo(0);
  }

  /** Each place keeps its kind, so that the kinds go on taking turns, and gets that kind's next best. */
  #take({ rows, total }, trusting) {
    const old = this.rows ?? [];
    const offered = new Set(rows.map(keyOf));
    const inHand = (row) => row === this.current || this.selected.has(keyOf(row));
    const kept = new Set(
      old.filter((row) => inHand(row) && (trusting || offered.has(keyOf(row)))).map(keyOf),
    );
    const fresh = rows.filter((row) => !kept.has(keyOf(row)) && !this.skipped.has(keyOf(row)));
    const next = (kind) => {
      const at = fresh.findIndex((row) => row.kind === kind);
      return at < 0 ? [] : fresh.splice(at, 1);
    };
    const current = this.current;
    this.rows = [...old.flatMap((row) => (kept.has(keyOf(row)) ? [row] : next(row.kind))), ...fresh];
    Object.assign(this, { total, error: null });
    if (!trusting) this.selected = new Set([...this.selected].filter((key) => kept.has(key)));
    this.moveTo(this.rows.indexOf(current));
  }
}
