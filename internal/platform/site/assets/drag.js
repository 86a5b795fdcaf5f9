// Moves items between lists: by dragging, or by pressing an item's grip and choosing a list.
import { ask } from "./dialogs.js";
import { on } from "./dom.js";
import { hold } from "./page.js";

/** Lets updates through again after the drag that is under way. */
let release = () => {};

/** @returns {HTMLElement[]} */
function lists() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-drop]"))];
}

/**
 * Asks the server for the move.
 * @param {HTMLElement} item
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 * @returns {Promise<boolean>} whether it was made
 */
async function post(item, from, to) {
  let moved = false;
  const answered = new AbortController();
  item.addEventListener(
    "htmx:before:response",
    ({ detail: { ctx } }) => (moved = ctx.response?.raw.ok ?? false),
    { signal: answered.signal },
  );
  const values = { item: item.dataset.drag, version: item.dataset.version, from: from.dataset.drop, to: to.dataset.drop };
  await htmx.ajax("POST", to.dataset.dropUrl ?? "", { source: item, values });
  answered.abort();
  return moved;
}

/** @param {import("sortablejs").SortableEvent} event */
async function drop({ item, from, to, oldIndex = 0 }) {
  const resume = release;
  document.body.classList.remove("dragging");
  if (from !== to && !(await post(item, from, to))) {
    item.remove();
    from.insertBefore(item, from.children[oldIndex] ?? null);
  }
  resume();
}

function enable() {
  for (const list of lists()) {
    const group = list.dataset.dropUrl;
    const known = Sortable.get(list);
    if (known) {
      known.option("group", group);
      continue;
    }
    Sortable.create(list, {
      group,
      draggable: "[data-drag]",
      filter: "a, input, select, textarea, dialog, button:not(.grip)",
      preventOnFilter: false,
      sort: false,
      // Native drags differ between browsers, and phones lack them.
      forceFallback: true,
      fallbackOnBody: true,
      fallbackTolerance: 4,
      // A finger that moves at once is scrolling.
      delay: 180,
      delayOnTouchOnly: true,
      touchStartThreshold: 8,
      scrollSensitivity: 70,
      onStart() {
        release = hold();
        document.body.classList.add("dragging");
      },
      onEnd: drop,
    });
  }
}

on("click", ".grip", async (grip) => {
  const item = grip.closest("[data-drag]");
  const from = item?.parentElement;
  if (!(item instanceof HTMLElement) || !from) return;
  const others = lists().filter((list) => list !== from && list.dataset.dropUrl === from.dataset.dropUrl);
  const resume = hold();
  const to = others[await ask(grip.ariaLabel ?? "", others.map((list) => list.ariaLabel ?? ""))];
  if (to) await post(item, from, to);
  resume();
});

document.addEventListener("muster:updated", enable);
enable();
