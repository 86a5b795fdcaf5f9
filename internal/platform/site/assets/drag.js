// Moves items between lists: by dragging, or by pressing an item's grip and choosing a list.
import { ask } from "./dialogs.js";
import { on } from "./dom.js";
import { hold } from "./page.js";

const longPress = 180;

/** Lets updates through again after the drag that is under way. */
let release = () => {};

/** @returns {HTMLElement[]} */
function lists() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-drop]"))];
}

/**
 * Returns the lists that exchange items with this one, itself among them.
 * @param {HTMLElement} list
 */
function partners(list) {
  return lists().filter((other) => other.dataset.dropUrl === list.dataset.dropUrl);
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

/**
 * SortableJS misses a quick drop, one between two items and one on a card's heading.
 * @param {HTMLElement} from
 * @param {MouseEvent | TouchEvent} [letGo]
 * @returns {HTMLElement | undefined} the list that the pointer was on
 */
function listUnder(from, letGo) {
  const pointer = letGo && "changedTouches" in letGo ? letGo.changedTouches[0] : letGo;
  if (!pointer || letGo?.type.endsWith("cancel")) return undefined;
  const area = document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest("[data-drop], .card");
  const candidates = partners(from).filter((list) => area?.contains(list));
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** @param {import("sortablejs").SortableEvent & {originalEvent?: MouseEvent | TouchEvent}} event */
async function drop({ item, from, to: hovered, oldIndex = 0, originalEvent }) {
  const resume = release;
  const to = listUnder(from, originalEvent) ?? hovered;
  document.body.classList.remove("dragging");
  // SortableJS swallows the next click, expecting the drop to cause one. Often it causes none.
  setTimeout(() => document.dispatchEvent(new Event("click")));
  if (to !== hovered) to.append(item);
  if (from === to || !(await post(item, from, to))) {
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

// A finger that moves at once is scrolling, unless it is on a grip.
document.addEventListener(
  "pointerdown",
  ({ target }) => {
    const delay = target instanceof Element && target.closest(".grip") ? 0 : longPress;
    for (const list of lists()) Sortable.get(list)?.option("delay", delay);
  },
  { capture: true },
);

on("click", ".grip", async (grip) => {
  const item = grip.closest("[data-drag]");
  const from = item?.parentElement;
  if (!(item instanceof HTMLElement) || !from) return;
  const others = partners(from).filter((list) => list !== from);
  const resume = hold();
  const to = others[await ask(grip.ariaLabel ?? "", others.map((list) => list.ariaLabel ?? ""))];
  if (to) await post(item, from, to);
  resume();
});

document.addEventListener("muster:updated", enable);
enable();
