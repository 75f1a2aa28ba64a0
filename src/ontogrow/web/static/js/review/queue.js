// The queue as this window shows it. A decision moves on at once, and the new ranking follows.

import { get } from "../api.js";
import { decide, isSaving, notSaved, remember, said } from "../decisions.js";
import { toast } from "../parts/toast.js";
import { counted, phrase } from "../wording.js";

const WINDOW = 50;

export class Queue {
  kind = "classes";
  text = "";
  rows = null; // Until the first answer.
  error = null;
  total = 0;
  coverage = null;
  place = 0;
  selected = new Set();
  skipped = new Set();
  edited = null; // The key of a card that was changed in place. It stays until the reviewer moves on.
  #length = WINDOW;
  #asked = 0;

  constructor(onChange) {
    this.onChange = onChange;
  }

  get current() {
    return this.rows?.[this.place];
  }

  /** What a key acts on. */
  get chosen() {
    const selected = (this.rows ?? []).filter((row) => this.selected.has(row.key));
    return selected.length ? selected : [this.current].filter(Boolean);
  }

  get isCut() {
    return this.total > this.#length + this.skipped.size;
  }

  narrow(change) {
    Object.assign(this, change, { rows: null, place: 0, edited: null });
    this.#length = WINDOW;
    this.selected.clear();
    this.onChange();
    return this.load();
  }

  lengthen() {
    this.#length *= 2;
    return this.load();
  }

  /** The server adds the row in hand, wherever it now ranks, unless it has been decided. */
  async load() {
    const [call, held] = [++this.#asked, this.current?.key];
    try {
      const limit = this.#length + this.skipped.size;
      const queue = await get("queue", { kind: this.kind, text: this.text, limit, held });
      if (call === this.#asked && !(isSaving() && this.rows)) this.#take(queue, held);
    } catch (error) {
      this.error = error;
      this.onChange();
    }
  }

  /** `partsOf(row)` gives, or promises, the proposals that the verdict covers. */
  async decide(verdict, partsOf) {
    const rows = this.chosen;
    if (!rows.length) return;
    const what = rows.length === 1 ? `“${phrase(rows[0])}”` : counted(rows.length, "proposal");
    const proposals = async () =>
      (await Promise.all(rows.map(partsOf))).flat().map((part) => ({ ...part, verdict }));
    const [kind, restore] = [this.kind, () => kind === this.kind && this.#putBack(rows)];
    this.#asked += 1;
    this.#remove(rows);
    try {
      await decide(proposals, said(verdict, what), restore);
    } catch (error) {
      restore();
      notSaved(what, error);
    }
  }

  skip() {
    const [rows, kind] = [this.chosen, this.kind];
    if (!rows.length) return;
    rows.forEach((row) => this.skipped.add(row.key));
    this.#remove(rows);
    remember(rows.length === 1 ? "Skipped" : `Skipped ${rows.length}`, () => {
      rows.forEach((row) => this.skipped.delete(row.key));
      if (kind === this.kind) this.#putBack(rows);
    });
    if (this.rows.length < WINDOW / 2) this.load();
  }

  unskip() {
    this.skipped.clear();
    this.narrow({});
  }

  moveTo(place) {
    this.place = Math.max(0, Math.min(place, (this.rows?.length ?? 0) - 1));
    this.onChange();
  }

  step(by) {
    this.moveTo(this.place + by);
    if (this.isCut && this.place === this.rows?.length - 1) this.lengthen();
  }

  select(rows, on) {
    rows.forEach((row) => this.selected[on ? "add" : "delete"](row.key));
    this.onChange();
  }

  #remove(rows) {
    const before = this.rows.slice(0, this.place).filter((row) => !rows.includes(row)).length;
    this.rows = this.rows.filter((row) => !rows.includes(row));
    this.selected.clear();
    this.edited = null;
    this.moveTo(before);
  }

  #putBack(rows) {
    const back = new Set(rows.map((row) => row.key));
    this.#asked += 1;
    this.rows = [...rows, ...(this.rows ?? []).filter((row) => !back.has(row.key))];
    this.moveTo(0);
  }

  #take({ rows, total, coverage }, held) {
    const current = this.current;
    const fresh = rows.filter((row) => !this.skipped.has(row.key));
    const at = fresh.findIndex((row) => row.key === current?.key);
    const stays = at >= 0 || (current && (current.key !== held || current.key === this.edited));
    if (stays) fresh.splice(this.place, 0, at >= 0 ? fresh.splice(at, 1)[0] : current);
    else if (current) toast(`“${phrase(current)}” no longer needs a decision.`);
    Object.assign(this, { rows: fresh, total, coverage, error: null });
    this.selected = new Set(fresh.map((row) => row.key).filter((key) => this.selected.has(key)));
    this.moveTo(stays ? fresh.findIndex((row) => row.key === current.key) : this.place);
  }
}
