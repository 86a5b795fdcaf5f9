// Makes the board answer taps and keys. The server works out every ruling; this only shows them.

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** What was last scrolled into view, so that the reader's own scrolling is not undone by each update. */
const seen = { hero: "", picked: "", fight: false };

/** @param {Event} event */
function hexOf({ target }) {
  return target instanceof Element ? target.closest("#board .hex") : null;
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {MouseEvent} event */
function confirmPick(event) {
  const action = document.querySelector("#picked form");
  if (!(action instanceof HTMLFormElement) || !(event.target instanceof Element)) return;
  const again = event.target.closest(".hex[aria-current]");
  // A double click must not start a fight whose ruling nobody had time to read.
  const hasty = event.detail > 1 && action.hasAttribute("data-fight");
  if (!again && !(hasty && action.contains(event.target))) return;
  event.preventDefault();
  event.stopPropagation();
  if (!hasty) action.requestSubmit();
}

// The first tap on a hex follows its link, and the second acts on the ruling.
document.addEventListener("click", confirmPick, { capture: true });

/**
 * Shows a hex's ruling beside it, for the mouse and the keyboard. A tap opens the full one instead.
 * @param {Element | null} hex
 */
function showTip(hex) {
  const tip = document.querySelector("#tip");
  if (!(tip instanceof HTMLElement)) return;
  tip.hidden = !hex || hex.hasAttribute("aria-current");
  if (!hex) return;
  tip.textContent = hex.getAttribute("aria-label");
  const [{ x }, { top, bottom }] = [centre(hex), hex.getBoundingClientRect()];
  const left = Math.max(8, Math.min(x - tip.offsetWidth / 2, innerWidth - tip.offsetWidth - 8));
  // It keeps to the side away from the hero, so that it does not cover the way.
  const above = top - tip.offsetHeight;
  const hero = document.querySelector("#board .in-play") ?? hex;
  const goesBelow = above < 0 || (centre(hero).y < top && bottom + tip.offsetHeight < innerHeight);
  tip.style.translate = `${left}px ${goesBelow ? bottom : above}px`;
}

document.addEventListener("pointerover", (event) => showTip(event.pointerType === "mouse" ? hexOf(event) : null));
document.addEventListener("focusin", (event) => showTip(hexOf(event)?.closest(":focus-visible") ?? null));
document.addEventListener("scroll", () => showTip(document.querySelector(".hex:focus-visible")), { capture: true });

// An arrow key moves the focus to the nearest hex that way, the straightest first. With Shift it pans.
document.addEventListener("keydown", (event) => {
  const [hex, arrow] = [hexOf(event), arrows[event.key]];
  if (hex && event.key === "Escape") showTip(null);
  if (!hex || !arrow) return;
  event.preventDefault();
  if (event.shiftKey) return hex.closest("#board")?.scrollBy(80 * arrow[0], 80 * arrow[1]);
  const from = centre(hex);
  const [next] = [...document.querySelectorAll("#board .hex")]
    .map((other) => {
      const [x, y] = [centre(other).x - from.x, centre(other).y - from.y];
      const ahead = x * arrow[0] + y * arrow[1];
      return { other, ahead, effort: ahead + 1.5 * Math.abs(x * arrow[1] + y * arrow[0]) };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((a, b) => a.effort - b.effort);
  if (next?.other instanceof SVGElement) next.other.focus();
});

/** Scrolls a map that does not fit to the hero in play. */
function followHero() {
  const [board, hero] = [document.querySelector("#board"), document.querySelector("#board .in-play")];
  // A new tile can shift the whole map.
  const place = `${hero?.id} ${board?.firstElementChild?.getAttribute("viewBox")}`;
  if (!board || !hero || place === seen.hero) return;
  seen.hero = place;
  board.scrollBy(centre(hero).x - centre(board).x, centre(hero).y - centre(board).y);
}

/**
 * Scrolls a hex out from under a ruling that covers the foot of a phone's screen, and the hero too as far as both fit.
 * @param {Element} hex
 * @param {Element} ruling
 */
function liftAbove(hex, ruling) {
  const { top, bottom } = hex.getBoundingClientRect();
  const hero = document.querySelector("#board .in-play") ?? hex;
  const covered = Math.max(bottom, hero.getBoundingClientRect().bottom) - ruling.getBoundingClientRect().top;
  scrollBy(0, Math.max(0, Math.min(covered, top)));
}

/** Keeps the picked hex and its ruling in sight. */
function uncoverPick() {
  const [hex, ruling] = [document.querySelector("#board [aria-current]"), document.querySelector("#picked")];
  if (hex && ruling && hex.id !== seen.picked) {
    hex.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (getComputedStyle(ruling).position === "fixed") liftAbove(hex, ruling);
    else if (ruling.getBoundingClientRect().top < 0) ruling.scrollIntoView({ block: "start" });
  }
  seen.picked = hex?.id ?? "";
}

function showOwnFight() {
  const outcome = document.querySelector("#fight form");
  if (!seen.fight) outcome?.scrollIntoView({ block: "nearest" });
  seen.fight = outcome !== null;
}

function keepInView() {
  showTip(document.querySelector(".hex:focus-visible"));
  followHero();
  uncoverPick();
  showOwnFight();
}

document.addEventListener("muster:updated", keepInView);
addEventListener("load", keepInView);
