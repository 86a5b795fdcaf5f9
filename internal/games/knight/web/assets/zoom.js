// Zooms the map, and pans it by mouse. The browser's own scrolling pans it by touch.
// The zoom is kept on the root element, which a live update leaves alone.

const limits = { least: 0.2, most: 3 };
/** A map opens at a size whose names can be read and whose hexes fit a finger, even if it must then scroll. */
const opening = { least: 1, most: 1.7 };
const step = 1.3;

let zoom = 1;
/** The zoom that was last set for the reader. */
let fitted = zoom;

/** @param {number} value @param {{least: number, most: number}} range */
const clamp = (value, { least, most }) => Math.max(least, Math.min(most, value));

/** @param {Event} event */
const boardOf = ({ target }) => (target instanceof Element ? target.closest("#board") : null);

/** The zoom at which the whole map shows. @param {Element} board */
function fit(board) {
  const { width, height } = /** @type {SVGSVGElement} */ (board.firstElementChild).viewBox.baseVal;
  const room = board.getBoundingClientRect();
  return Math.min((room.width - 2) / width, (room.height - 2) / height);
}

/**
 * Zooms about a point of the screen, or the middle of the board.
 * @param {Element} board
 * @param {number} wanted
 * @param {{x: number, y: number}} [about]
 */
function zoomTo(board, wanted, about) {
  const [map, room] = [/** @type {Element} */ (board.firstElementChild), board.getBoundingClientRect()];
  const { x, y } = about ?? { x: room.x + room.width / 2, y: room.y + room.height / 2 };
  const before = map.getBoundingClientRect();
  zoom = clamp(wanted, limits);
  document.documentElement.style.setProperty("--map-zoom", String(zoom));
  const after = map.getBoundingClientRect();
  const growth = after.width / before.width;
  board.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
}

/** @param {string | null | undefined} how "in", "out" or "fit" */
function command(how) {
  const board = document.querySelector("#board");
  if (board && how) zoomTo(board, how === "fit" ? fit(board) : zoom * (how === "in" ? step : 1 / step));
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element) command(target.closest("[data-zoom]")?.getAttribute("data-zoom"));
});

/** @type {Record<string, string | undefined>} */
const keys = { "+": "in", "=": "in", "-": "out", 0: "fit" };

document.addEventListener("keydown", (event) => {
  if (boardOf(event) && !event.ctrlKey && !event.metaKey) command(keys[event.key]);
});

// A pinch on a trackpad arrives as the wheel with Ctrl.
document.addEventListener("wheel", (event) => {
  const board = boardOf(event);
  if (!board || !event.ctrlKey) return;
  event.preventDefault();
  zoomTo(board, zoom * step ** -clamp(event.deltaY / 40, { least: -1, most: 1 }), event);
}, { passive: false });

/** Where two fingers are: their middle, and how far apart. @param {TouchEvent} event */
function pinchOf({ touches }) {
  const [a, b] = touches;
  if (!a || !b) return null;
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) };
}

/** @type {ReturnType<typeof pinchOf>} */
let pinch = null;

document.addEventListener("touchstart", (event) => (pinch = pinchOf(event)));
document.addEventListener("touchmove", (event) => {
  const [board, now] = [boardOf(event), pinchOf(event)];
  if (!board || !now || !pinch) return;
  if (event.cancelable) event.preventDefault();
  board.scrollBy(pinch.x - now.x, pinch.y - now.y);
  zoomTo(board, (zoom * now.span) / pinch.span, now);
  pinch = now;
}, { passive: false });

/** @type {{board: Element, x: number, y: number} | null} */
let grip = null;

document.addEventListener("pointerdown", (event) => {
  const board = boardOf(event);
  const onMap = board && event.target !== board;
  grip = onMap && event.pointerType === "mouse" ? { board, x: event.x, y: event.y } : null;
});

// Once the mouse has travelled, the board captures it, so that letting go picks no hex.
document.addEventListener("pointermove", (event) => {
  if (!grip || event.buttons !== 1) return;
  const [x, y] = [grip.x - event.x, grip.y - event.y];
  if (!grip.board.hasPointerCapture(event.pointerId) && Math.hypot(x, y) < 6) return;
  grip.board.setPointerCapture(event.pointerId);
  grip.board.scrollBy(x, y);
  grip = { ...grip, x: event.x, y: event.y };
});

document.addEventListener("dragstart", (event) => {
  if (boardOf(event)) event.preventDefault();
});

/** Fits the zoom to a map that has appeared or grown, unless the reader has chosen another. */
function refit() {
  const board = document.querySelector("#board");
  if (!board || zoom !== fitted) return;
  fitted = clamp(fit(board), opening);
  if (fitted !== zoom) zoomTo(board, fitted);
}

// Capturing lets it run before board.js scrolls to the hero.
document.addEventListener("muster:updated", refit, { capture: true });
refit();
