// Shows whether decisions are saved and in the ontology, and notices a new build.

import { get } from "./api.js";
import { changes, isSaving } from "./decisions.js";

const POLL_MILLISECONDS = 2000;

export function watchStatus(onBuild) {
  const [light, banner] = ["status", "problem"].map((id) => document.getElementById(id));
  let build;

  function show(state, text, explanation = "") {
    Object.assign(light, { className: state, textContent: text, title: explanation });
  }

  async function poll() {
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
      if (build !== undefined && build !== status.build) onBuild();
      build = status.build;
    } catch (error) {
      problem = error.message;
      build = null;
      show("failed", "Offline");
    }
    Object.assign(banner, { textContent: problem ?? "", hidden: !problem });
  }

  changes.addEventListener("sent", () => show("busy", "Saving"));
  changes.addEventListener("settled", poll);
  setInterval(() => document.hidden || poll(), POLL_MILLISECONDS);
  poll();
}
