// Sends decisions one at a time, in the order in which they were made, and remembers them for undo.

import { send } from "./api.js";
import { toast, warn } from "./parts/toast.js";
import { counted, statement } from "./wording.js";

/** "sent" fires when a change sets out, and "settled" when none is under way. */
export const changes = new EventTarget();

const undoable = [];
let last = Promise.resolve();
let underWay = 0;

export const isSaving = () => underWay > 0;

export const proposalOf = ({ kind, item, target = "", role = "" }) => ({ kind, item, target, role });

addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());

/** Resolves to the server's reply. `window` gives the part of the queue that is wanted back with it. */
export function decide(rows, verdict, { window, restore } = {}) {
  const what = rows.length === 1 ? `“${statement(rows[0])}”` : counted(rows.length, "proposal");
  const body = () => ({ proposals: rows.map(proposalOf), verdict, window: window?.() });
  return act("decisions", body, `${verdict === "accept" ? "Accepted" : "Rejected"} ${what}`, restore);
}

export function editClass(edit, label) {
  return act("classes", () => edit, label);
}

/** Take back one decision, whenever it was made: by its `id` or by its `proposal`. */
export async function retract(which) {
  const reply = await inOrder("undo", () => which);
  toast(`Undid the decision on “${statement(reply.decisions[0])}”`);
}

/** Make a step that is not a decision, such as a skip, undoable too. */
export function remember(label, restore) {
  undoable.push({ label, restore });
  toast(label, undoLast);
}

export async function undoLast() {
  const step = undoable.pop();
  if (!step) return toast("Nothing to undo here. Earlier decisions are on the Decisions page.");
  try {
    if (step.reply) await inOrder("undo", async () => ({ id: (await step.reply).decisions[0].action }));
    step.restore?.();
    toast(`Undone: ${step.label}`);
  } catch (error) {
    warn(error);
  }
}

async function act(route, body, label, restore) {
  const step = { label, restore, reply: inOrder(route, body) };
  undoable.push(step);
  try {
    const reply = await step.reply;
    if (undoable.at(-1) === step) toast(label, undoLast);
    return reply;
  } catch (error) {
    if (undoable.includes(step)) undoable.splice(undoable.indexOf(step), 1);
    throw error;
  }
}

function inOrder(route, body) {
  underWay += 1;
  changes.dispatchEvent(new Event("sent"));
  const reply = last
    .then(async () => (await send(route, await body())).json())
    .finally(() => {
      underWay -= 1;
      if (!underWay) changes.dispatchEvent(new Event("settled"));
    });
  last = reply.catch(() => {});
  return reply;
}
