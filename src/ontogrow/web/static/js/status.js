// Shows whether decisions are saved and in the ontology, and notices a change made elsewhere: by a build,
// the command line or another window.

import { get } from "./api.js";
import { changes, isSaving } from "./decisions.js";

const POLL_MILLISECONDS = 2000;

export function watchStatus(onChange) {
  const [light, banner] = ["status", "problem"].map((id) => document.getElementById(id));
  let version;
  let behind = false;

  function show(state, text, explanation = "") {
    Object.assign(light, { className: state, textContent: text, title: explanation });
  }

  /** `own` if this window has just made a change, and so is being drawn again anyway. */
  async function poll(own = false) {
    let problem;
    try {
      const status = await get("status");
      document.getElementById("project").textContent = status.title;
      document.title = `${status.title} · ontogrow`;
      problem = status.problem;
      if (isSaving()) show("busy", "Saving");
      else if (problem) show("failed", "Saved");
      else if (status.behind) show("behind", "Saved", "The ontology takes in your decisions when you pause.");
      else show("current", "Up to date", "The ontology files hold every decision.");
      if (behind && !status.behind) changes.dispatchEvent(new Event("written"));
      behind = status.behind;
      if (isSaving()) return;
      if (version !== undefined && version !== status.version && !own) onChange();
      version = status.version;
    } catch (error) {
      problem = error.message;
      version = null;
      show("failed", "Offline");
    }
    Object.assign(banner, { textContent: problem ?? "", hidden: !problem });
  }

  changes.addEventListener("sent", () => show("busy", "Saving"));
  changes.addEventListener("settled", () => poll(true));
  setInterval(() => document.hidden || poll(), POLL_MILLISECONDS);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  poll();
}
