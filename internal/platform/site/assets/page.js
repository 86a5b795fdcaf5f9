// Keeps the page current. Every update comes down one event stream, so none can overtake another.
import { applyColours, localiseTimes } from "./decorate.js";
import { part } from "./dom.js";

const page = part("#page", HTMLElement);
const offline = part("#offline", HTMLElement);
const longestRetry = 15_000;

/** Names the content on show, so that the server sends only what differs. */
let digest = page.dataset.digest ?? "";
/** Whether the server has anything more to send. */
let expecting = "live" in page.dataset;
/** @type {EventSource | undefined} */
let stream;
let retry = 0;
let failures = 0;
let holds = 0;
/** @type {(() => void)[]} */
const waiting = [];

function connect() {
  stream?.close();
  clearTimeout(retry);
  // A browser has six connections for a site, so a tab that is out of sight gives up its own.
  if (!expecting || holds > 0 || document.hidden) return;

  const url = new URL(location.href);
  url.searchParams.set("shown", digest);
  stream = new EventSource(url);
  stream.addEventListener("open", () => {
    failures = 0;
    offline.hidden = true;
  });
  stream.addEventListener("page", async (event) => {
    digest = event.lastEventId;
    await paint(event.data, "innerMorph");
    for (const resolve of waiting.splice(0)) resolve();
  });
  stream.addEventListener("end", disconnect);
  stream.addEventListener("gone", () => {
    disconnect();
    location.reload();
  });
  // An EventSource would give up for good on a proxy's error page.
  stream.addEventListener("error", () => {
    stream?.close();
    offline.hidden = failures < 2;
    retry = setTimeout(connect, Math.min(500 * 2 ** failures++, longestRetry) * (0.5 + Math.random() / 2));
  });
}

function disconnect() {
  expecting = false;
  connect();
}

/**
 * @param {string} text
 * @param {string} swap
 */
async function paint(text, swap) {
  await htmx.swap({ text, swap, target: page, sourceElement: page });
  applyColours(page);
  page.dispatchEvent(new CustomEvent("muster:updated", { bubbles: true }));
}

/**
 * Shows the page as it now is, at this address or at the same one with another query.
 * @param {string} [url]
 * @returns {Promise<void>} resolves once it is on show
 */
export function refresh(url) {
  if (url) history.replaceState(null, "", url);
  delete page.dataset.answer;
  digest = "";
  expecting = true;
  connect();
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * Shows a page that a form answered with. It has no address, so it stays until the next refresh.
 * @param {string} html
 */
export async function showAnswer(html) {
  disconnect();
  page.dataset.answer = "";
  await paint(html, "innerHTML");
  scrollTo(0, 0);
  part("h1", HTMLElement).focus();
}

/** Reports whether the page on show is a form's answer. */
export function showsAnswer() {
  return "answer" in page.dataset;
}

/**
 * Stops updates while the reader is moving things about.
 * @returns {() => void} lets them through again
 */
export function hold() {
  holds++;
  connect();
  return () => {
    holds--;
    connect();
  };
}

page.addEventListener("htmx:before:swap", (event) => {
  if (event.target !== page) return;
  for (const { fragment } of event.detail.tasks) {
    localiseTimes(fragment);
    // htmx would move the focus there on every update.
    for (const field of fragment.querySelectorAll("[autofocus]:not(dialog *)")) field.removeAttribute("autofocus");
  }
});
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
connect();
