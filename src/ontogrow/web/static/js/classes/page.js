// The classes page: the tree on the left, and the chosen class on the right.

import { get } from "../api.js";
import { attempt } from "../decisions.js";
import { button, fill, filterBox, h } from "../dom.js";
import { tabs } from "../parts/marks.js";
import { empty, loader } from "../parts/states.js";
import { warn } from "../parts/toast.js";
import { conceptAddress, go } from "../routes.js";
import { checklist } from "./checklist.js";
import { conceptView } from "./concept.js";
import { add, addSynonym, define, merge, move, moveUnder, remove, rename, split, TOP } from "./edits.js";
import { loadClasses } from "./model.js";
import { Tree } from "./tree.js";

const always = () => true;
const hasChildren = (one) => one.children.length > 0;

// A label, a key, the edit, and whether the class gets a button for it here.
const EDITS = [
  ["Add child", "n", add, always],
  ["Rename", "e", rename, always],
  ["Move", "m", move, always],
  ["Merge", "g", merge, always],
  ["Split", "p", split, hasChildren],
  ["Remove", "x", remove, (one) => one.status !== "seed"],
  ["Checklist", "c", checklist, hasChildren],
  ["Write the definition", "d", define],
  ["Add a synonym", "y", addSynonym],
];
const VIEWS = {
  All: null,
  "To review": (one) => one.status === "proposed",
  New: (one) => one.status !== "seed",
};

export function classesPage() {
  const tree = new Tree({ onChoose: choose, onDrop });
  const [views, side, pane] = [h("div"), h(".scroll"), h(".pane")];
  const [loadSide, loadPane] = [loader(side), loader(pane)];
  const filter = filterBox("Find a class", narrow, { onEnter: async () => choose((await matches)?.[0]) });
  let view = "All";
  let classes;
  let matches; // The keys that the filter finds, best first, once they arrive.
  let name; // As in the address: a class's key or label, or a term.
  let key;
  let page; // The latest request for the chosen class.

  function choose(chosen) {
    if (chosen !== undefined && chosen !== null) go(conceptAddress(chosen));
  }

  function onDrop(one, parent, leaving) {
    const target = parent ? { name: parent.concept, label: parent.label } : TOP;
    attempt(`the move of “${one.label}”`, () => moveUnder(one, target, leaving).then(choose));
  }

  async function narrow() {
    const text = filter.value.trim();
    const asked = text && get("search", { text, classes: true, limit: 1e6 });
    const call = (matches = asked
      ? asked.then(
          ({ rows }) => rows.map((row) => row.name),
          (error) => void warn(error),
        )
      : null);
    const found = call && new Set(await call);
    if (call !== matches) return;
    const tests = [VIEWS[view], found && ((one) => found.has(one.concept))].filter(Boolean);
    tree.narrow(tests.length ? (one) => tests.every((test) => test(one)) : null);
  }

  function drawViews() {
    const seeded = classes.all.some((one) => one.status === "seed");
    const options = Object.keys(VIEWS)
      .filter((one) => seeded || one !== "New")
      .map((one) => [one, one]);
    fill(
      views,
      tabs(options, view, (chosen) => {
        view = chosen;
        drawViews();
        narrow();
      }),
    );
  }

  function drawTree() {
    const render = (loaded) => {
      const top = side.scrollTop;
      classes = loaded;
      drawViews();
      queueMicrotask(() => {
        side.scrollTop = top;
        tree.show(classes, key);
      });
      return tree.element;
    };
    loadSide(loadClasses, render, { quietly: true });
  }

  function drawPane(options) {
    const render = (one) => {
      if (!one) return empty("Choose a class", "Drag one onto another to move it. Press ? for the keys.");
      key = one.concept;
      if (classes) tree.show(classes, key);
      const buttons = EDITS.filter(([, , , fits]) => fits?.(one)).map(([label, letter, edit]) =>
        button(label, () => run(edit), { key: letter.toUpperCase() }),
      );
      return conceptView(one, buttons, run);
    };
    loadPane(() => (page = name ? get("concept", { name }) : null), render, options);
  }

  async function run(edit) {
    try {
      const one = await page;
      if (one?.concept || (one && edit === move) || edit === add)
        choose(await edit(one?.concept || edit === move ? one : null));
    } catch (error) {
      warn(error);
    }
  }

  const addAtTop = button("Add", async () => choose(await add(null)), {
    "aria-label": "Add a class at the top",
  });
  return {
    element: h(
      ".split",
      h("aside", h(".side-head", h(".beside", filter, addAtTop), views, tree.top), side),
      pane,
    ),
    show(values, arriving) {
      name = key = values.name;
      if (arriving) drawTree();
      else if (classes) tree.show(classes, key);
      drawPane();
    },
    refresh() {
      drawTree();
      drawPane({ quietly: true });
      if (matches) narrow();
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
