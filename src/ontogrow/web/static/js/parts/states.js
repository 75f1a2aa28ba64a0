// What stands in a place while it loads, when it is empty and when it fails.

import { button, fill, h } from "../dom.js";

export const loading = (text = "Loading") => h(".state.loading", h(".spinner"), h("p", text));

export const empty = (title, advice, action) => h(".state", h("h3", title), advice && h("p", advice), action);

export function failed(error, retry) {
  const again = retry && button("Try again", retry);
  return h(".state.failed", { role: "alert" }, h("h3", "That did not work"), h("p", error.message), again);
}

/** Gives load(fetch, render), which fills `place`. Only the latest call counts. */
export function loader(place) {
  let latest;
  return async function load(fetch, render, { quietly = false } = {}) {
    const call = (latest = Symbol());
    if (!place.firstChild) fill(place, loading());
    else if (!quietly) place.ariaBusy = "true";
    let content;
    try {
      const data = await fetch();
      if (call === latest) content = render(data);
    } catch (error) {
      content = failed(error, !error.refused && (() => load(fetch, render)));
    }
    if (call !== latest) return;
    fill(place, content).ariaBusy = null;
    if (!quietly) place.scrollTop = 0;
  };
}
