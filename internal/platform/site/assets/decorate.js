// Does to markup what the server cannot: it knows no time zone, and may write no inline style.

const language = document.documentElement.lang;
const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

/** @type {Intl.DateTimeFormatOptions} */
const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }; // as attack slots are named
const timeOfDay = new Intl.DateTimeFormat(locale, clock);
const moment = new Intl.DateTimeFormat(locale, { ...clock, weekday: "short", day: "numeric", month: "short", timeZoneName: "short" });

/**
 * Rewrites times in the reader's zone.
 * @param {ParentNode} root
 */
export function localiseTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    if (!time.dataset.show) continue;
    time.textContent = (time.dataset.show === "clock" ? timeOfDay : moment).format(new Date(time.dateTime));
  }
}

/**
 * Hands each data-colour to the stylesheet, as --colour.
 * @param {ParentNode} root
 */
export function applyColours(root) {
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-colour]"))) {
    element.style.setProperty("--colour", element.dataset.colour || "initial");
  }
}

localiseTimes(document);
applyColours(document);
