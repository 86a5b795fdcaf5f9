// The attendance grid: selection, keys and undo. Marks wait in a queue, so that quick typing loses none.

/** @typedef {{player: string, from: string, to: string}} Change */
/** @typedef {{players: string[], mark: string} | "undo"} Step */

/** @type {Step[]} */
const queue = [];
/** @type {Change[][]} */
const done = [];
let sending = false;
/** Where a range begins. @type {HTMLInputElement | undefined} */
let anchor;

/** @param {ParentNode} [within] */
const boxes = (within = document) => [.../** @type {NodeListOf<HTMLInputElement>} */ (within.querySelectorAll(".wof-sheet [type=checkbox]"))];

/** @param {string} player */
const row = (player) => document.getElementById(`row-${player}`)?.dataset ?? {};

/**
 * Ticks a box as a person would, so that live updates leave it alone.
 * @param {HTMLInputElement} box
 * @param {boolean} checked
 */
function tick(box, checked) {
  box.checked = checked;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLInputElement} first
 * @param {HTMLInputElement} last
 */
function selectRange(first, last) {
  const all = boxes();
  const ends = [all.indexOf(first), all.indexOf(last)];
  all.forEach((box, i) => tick(box, i >= Math.min(...ends) && i <= Math.max(...ends)));
}

/**
 * Marks the selected players, or else the one with the focus, and moves on to the next.
 * @param {string} mark
 */
function give(mark) {
  const all = boxes();
  const selected = all.filter((box) => box.checked);
  const targets = selected.length > 0 ? selected : all.filter((box) => box === document.activeElement);
  if (all.some((box) => box === document.activeElement)) all[all.indexOf(targets[targets.length - 1]) + 1]?.focus();
  for (const box of selected) tick(box, false);
  anchor = undefined;
  enqueue({ players: targets.map((box) => box.value), mark });
}

/** @param {Step} step */
function enqueue(step) {
  queue.push(step);
  sendNext();
}

/** Returns the latest changes the other way round, leaving alone any mark that was refused or has changed since. */
function reversal() {
  for (let changes = done.pop(); changes; changes = done.pop()) {
    const standing = changes.filter(({ player, from, to }) => from !== to && row(player).mark === to);
    if (standing.length > 0) return standing.map(({ player, from, to }) => ({ player, from: to, to: from }));
  }
  return [];
}

function sendNext() {
  const form = document.forms.namedItem("marks");
  const step = sending ? undefined : queue.shift();
  if (!form || !step) return;
  const changes = step === "undo" ? reversal() : step.players.map((player) => ({ player, from: row(player).mark ?? "", to: step.mark }));
  if (step !== "undo") done.push(changes);
  else if (changes.length === 0) return sendNext();
  form.marks.value = changes.map(({ player, to }) => `${player}:${row(player).version}:${to}`).join(" ");
  sending = true;
  form.requestSubmit();
}

// The page stops being busy once an action's outcome is on show.
new MutationObserver(() => {
  if (!sending || document.querySelector("#page[aria-busy=true]")) return;
  sending = false;
  sendNext();
}).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || !event.target.closest(".wof-attendance")) return;
  const { target } = event;
  const button = target.closest("button");
  if (target instanceof HTMLInputElement) {
    if (event.shiftKey && anchor) selectRange(anchor, target);
    else anchor = target;
  } else if (button?.dataset.give !== undefined) {
    give(button.dataset.give);
  } else if (button?.matches("[data-undo]")) {
    enqueue("undo");
  } else if (button?.matches("[data-select-blank]")) {
    for (const box of boxes(button.closest(".wof-sheet") ?? document)) tick(box, "blank" in row(box.value));
  }
});

/**
 * @param {HTMLInputElement} box
 * @param {number} step
 * @param {boolean} extend
 */
function move(box, step, extend) {
  const all = boxes();
  const next = all[all.indexOf(box) + step] ?? box;
  next.focus();
  anchor = extend ? (anchor ?? box) : undefined;
  if (anchor) selectRange(anchor, next);
}

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (!(target instanceof HTMLElement) || !target.closest(".wof-attendance") || event.altKey) return;
  // On a keyboard without Latin letters, a key's position stands in for its letter.
  const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.startsWith("Key") ? event.code.slice(3) : event.key;
  const chord = event.ctrlKey || event.metaKey;
  const button = [...document.querySelectorAll("#marks button")].find((candidate) =>
    candidate.ariaKeyShortcuts?.split(" ").includes(chord ? `Control+${key}` : key.replace("Backspace", "Delete")));
  if (button instanceof HTMLElement) button.click();
  else if (target instanceof HTMLInputElement && (key === "ArrowDown" || key === "ArrowUp")) move(target, key === "ArrowDown" ? 1 : -1, event.shiftKey);
  else if (key === "Escape") for (const box of boxes()) tick(box, false);
  else return;
  event.preventDefault();
});
