// Makes the board answer taps and keys. The server works out every ruling; this only asks for them.

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The hero's hex when the board was last scrolled to it. */
let followed = "";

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
  if (!hex || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (hex.hasAttribute("aria-current")) {
    const action = document.querySelector("#picked form");
    // A double click must not start a fight whose ruling nobody had time to read.
    const hasty = event.detail > 1 && action?.hasAttribute("data-fight");
    if (action instanceof HTMLFormElement && !hasty) action.requestSubmit();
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

/** Scrolls a map that does not fit to the hero in play, whenever that is somewhere new. */
function followHero() {
  const [board, hero] = [document.querySelector("#board"), document.querySelector("#board .in-play")];
  if (!board || !hero || hero.id === followed) return;
  followed = hero.id;
  board.scrollBy(centre(hero).x - centre(board).x, centre(hero).y - centre(board).y);
}

document.addEventListener("muster:updated", followHero);
followHero();
