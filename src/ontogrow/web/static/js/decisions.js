// Sends actions one at a time, in the order in which they were made, and remembers them for undo.

import { send } from "./api.js";
import { toast, warn } from "./parts/toast.js";
import { phrase } from "./wording.js";

/** "sent" fires when a change sets out, "settled" when none is under way, "written" when the files hold all. */
export const changes = new EventTarget();

const undoable = [];
let last = Promise.resolve();
let underWay = 0;

export const isSaving = () => underWay > 0;

export const proposalOf = ({ kind, item, target = "", role = "" }) => ({ kind, item, target, role });

export const said = (verdict, what) => `${verdict === "accept" ? "Accepted" : "Rejected"} ${what}`;

addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());

/** One action of any number of proposals, each with its `verdict`. A function gives them when their turn comes. */
export function decide(proposals, label, restore) {
  const body = async () => ({ proposals: Array.isArray(proposals) ? proposals : await proposals() });
  return act("decisions", body, label, restore);
}

export function decideOne(proposal, verdict) {
  return decide([{ ...proposal, verdict }], said(verdict, `“${phrase(proposal)}”`));
}

/** Resolves to the server's reply. `restore` is called if the action is undone. */
export async function act(route, body, label, restore) {
  const step = { label, restore, reply: inOrder(route, body) };
  undoable.push(step);
  try {
    const reply = await step.reply;
    if (!reply.action) forget(step);
    if (reply.notice) warn({ message: reply.notice }, reply.action && ["Undo mine", () => undo(step)]);
    else if (!reply.action) toast("Nothing changed: that was decided already.");
    else if (undoable.at(-1) === step) toast(label, () => undo(step));
    return reply;
  } catch (error) {
    forget(step);
    throw error;
  }
}

/** For a click that has no dialog to show its failure in. */
export function attempt(what, action) {
  return action().catch((error) => notSaved(what, error, () => attempt(what, action)));
}

export function notSaved(what, error, retry) {
  warn({ message: `Not saved: ${what}. ${error.message}` }, retry && !error.refused && ["Try again", retry]);
}

/** Take back an action, whenever it was made: by its `id`, or by a `proposal` that it decided. */
export async function retract(which, what) {
  const { action } = await inOrder("undo", () => which);
  for (const step of [...undoable]) step.reply?.then((own) => own.action === action && forget(step), Boolean);
  toast(`Undone: ${what}`);
}

/** Make a step that is not a decision, such as a skip, undoable too. */
export function remember(label, restore) {
  const step = { label, restore };
  undoable.push(step);
  toast(label, () => undo(step));
}

export function undoLast() {
  const step = undoable.findLast((one) => !one.undoing);
  return step ? undo(step) : toast("Nothing to undo here. Earlier decisions are on the Decisions page.");
}

/** A step that could not be undone for now stays the next to undo. */
async function undo(step) {
  if (step.undoing || !undoable.includes(step)) return;
  step.undoing = true;
  try {
    const id = step.reply && (await step.reply).action;
    const { notice } = id ? await inOrder("undo", () => ({ id })) : {};
    if (!notice) step.restore?.();
    forget(step);
    step.failure?.remove();
    if (notice) warn({ message: notice });
    else toast(`Undone: ${step.label}`);
  } catch (error) {
    if (error.refused) forget(step);
    const retry = undoable.includes(step) && ["Try again", () => undo(step)];
    step.failure = warn({ message: `Not undone: ${step.label}. ${error.message}` }, retry);
  }
  step.undoing = false;
}

function forget(step) {
  if (undoable.includes(step)) undoable.splice(undoable.indexOf(step), 1);
}

function inOrder(route, body) {
  underWay += 1;
  changes.dispatchEvent(new Event("sent"));
  const reply = last
    .then(async () => (await send(route, await body())).json())
    .finally(() => {
      underWay -= 1;
      // After whoever awaits the reply, so that pages are drawn again from what that leaves.
      if (!underWay) setTimeout(() => underWay || changes.dispatchEvent(new Event("settled")));
    });
  last = reply.catch(() => {});
  return reply;
}
