// The classes page: the tree on the left, and the chosen class on the right.

import { get } from "../api.js";
import { button, fill, h } from "../dom.js";
import { tabs } from "../parts/marks.js";
import { empty, loader } from "../parts/states.js";
import { warn } from "../parts/toast.js";
import { conceptAddress, go } from "../routes.js";
import { number } from "../wording.js";
import { conceptView } from "./concept.js";
import { merge, move, moveUnder, rename, split } from "./edits.js";
import { loadClasses, matching } from "./model.js";
import { Tree } from "./tree.js";

const EDITS = [
  ["Rename", "e", rename],
  ["Move", "m", move],
  ["Merge", "g", merge],
  ["Split", "p", split],
];

export function classesPage() {
  const tree = new Tree({
    onChoose: choose,
    onDrop: (one, parent) => moveUnder(one, parent).then(choose, warn),
  });
  const [origins, side, pane] = [h("div"), h(".scroll"), h(".pane")];
  const [loadSide, loadPane] = [loader(side), loader(pane)];
  const filter = h("input", {
    type: "search",
    placeholder: "Find a class",
    "aria-label": "Find a class",
    oninput,
    onkeydown,
  });
  let classes;
  let pending; // The latest request for them.
  let name; // As in the address: a class's key or label, or a term.
  let key;

  function choose(chosen) {
    if (chosen) go(conceptAddress(chosen));
  }

  function oninput() {
    tree.text = filter.value;
    if (classes) tree.draw();
  }

  function onkeydown(event) {
    if (event.key !== "Enter" || !classes) return;
    choose(matching(classes.all, filter.value)[0]?.concept);
    filter.blur();
  }

  function drawOrigins() {
    const seeded = classes.all.filter((one) => one.origin === "seed").length;
    const option = (value, label, count) => [
      value,
      [value && h(`span.dot.${value}`), label, h("small", number(count))],
    ];
    const options = [
      option("", "All", classes.all.length),
      option("new", "New", classes.all.length - seeded),
      option("seed", "Seed", seeded),
    ];
    const narrow = (origin) => {
      tree.origin = origin;
      tree.draw();
      drawOrigins();
    };
    fill(origins, seeded > 0 && tabs(options, tree.origin, narrow));
  }

  function drawTree() {
    const render = (loaded) => {
      const top = side.scrollTop;
      classes = loaded;
      drawOrigins();
      queueMicrotask(() => {
        side.scrollTop = top;
        tree.show(classes, key);
      });
      return tree.element;
    };
    loadSide(() => (pending = loadClasses()), render, { quietly: true });
  }

  function drawPane(options) {
    if (!name)
      return loadPane(
        () => null,
        () => empty("Choose a class", "Drag one onto another to move it. Press ? for the keys."),
      );
    const render = (page) => {
      key = page.concept?.concept;
      if (classes) tree.show(classes, key);
      const isFixed = page.parents.some((parent) => parent.link === "seed");
      const buttons = EDITS.filter(([, , edit]) => !(isFixed && edit === move)).map(([label, letter, edit]) =>
        button(label, () => run(edit), { key: letter.toUpperCase() }),
      );
      return conceptView(page, buttons);
    };
    return loadPane(() => get("concept", { name }), render, options);
  }

  async function run(edit) {
    try {
      const latest = await pending;
      if (latest.byKey.has(key)) choose(await edit(latest, key));
    } catch (error) {
      warn(error);
    }
  }

  const element = h(".split", h("aside", h(".side-head", filter, origins), side), pane);
  return {
    element,
    show(values, arriving) {
      name = key = values.name;
      if (arriving) drawTree();
      else if (classes) tree.show(classes, key);
      drawPane();
    },
    refresh() {
      drawTree();
      drawPane({ quietly: true });
    },
    keys: [
      [["j", "ArrowDown"], "Next class", () => tree.step(1)],
      [["k", "ArrowUp"], "Previous class", () => tree.step(-1)],
      [["ArrowRight"], "Open the branch", () => tree.setOpen(true)],
      [["ArrowLeft"], "Close the branch", () => tree.setOpen(false)],
      [["f"], "Find a class", () => filter.select()],
      ...EDITS.map(([label, letter, edit]) => [[letter], label, () => run(edit)]),
    ],
  };
}
