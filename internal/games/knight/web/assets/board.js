// Makes the board answer taps and keys. The server works out every ruling; this only asks for them.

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

// The first tap on a hex shows its ruling, and the second acts on it.
document.addEventListener("click", (event) => {
  const hex = hexOf(event);
  // A double click must not start a fight whose ruling nobody had time to read.
  const onFight = event.target instanceof Element && event.target.closest("[data-fight] button, .hex[aria-current]");
  if (event.detail > 1 && onFight && document.querySelector("[data-fight]")) return event.preventDefault();
  if (!hex || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (hex.hasAttribute("aria-current")) {
    const action = document.querySelector("#picked form");
    if (action instanceof HTMLFormElement) action.requestSubmit();
    return;
  }
  const pick = document.querySelector("#pick");
  if (!(pick instanceof HTMLFormElement)) return;
  pick.querySelector("input")?.setAttribute("value", hex.getAttribute("data-at") ?? "");
  pick.requestSubmit();
});

// An arrow key moves the focus to the nearest hex that way, the straightest first.
document.addEventListener("keydown", (event) => {
  const [hex, arrow] = [hexOf(event), arrows[event.key]];
  if (!hex || !arrow) return;
  event.preventDefault();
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
  if (!board || !hero || hero.id === seen.hero) return;
  seen.hero = hero.id;
  board.scrollBy(centre(hero).x - centre(board).x, centre(hero).y - centre(board).y);
}

/** Keeps the picked hex clear of its ruling, which on a phone covers the foot of the screen. */
function uncoverPick() {
  const [hex, ruling] = [document.querySelector("#board [aria-current]"), document.querySelector("#ruling")];
  if (hex && ruling && hex.id !== seen.picked) {
    hex.scrollIntoView({ block: "nearest", inline: "nearest" });
    const covered = hex.getBoundingClientRect().bottom - ruling.getBoundingClientRect().top;
    if (covered > 0 && getComputedStyle(ruling).position === "fixed") scrollBy(0, covered);
  }
  seen.picked = hex?.id ?? "";
}

function showOwnFight() {
  const outcome = document.querySelector("#fight form");
  if (!seen.fight) outcome?.scrollIntoView({ block: "nearest" });
  seen.fight = outcome !== null;
}

function keepInView() {
  followHero();
  uncoverPick();
  showOwnFight();
}

document.addEventListener("muster:updated", keepInView);
keepInView();
