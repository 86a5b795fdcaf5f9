// Announces the outcome of an action.
import { localiseTimes } from "./decorate.js";
import { on, part } from "./dom.js";

const noticeTime = 6000;

/**
 * Shows the toast in the server's answer, in place of any earlier one.
 * @param {string} html
 * @returns {boolean} whether the answer had one
 */
export function showToast(html) {
  clearToasts();
  const toast = new DOMParser().parseFromString(html, "text/html").querySelector(".toast");
  if (!toast) return false;
  localiseTimes(toast);
  // Outside a modal dialog it would be neither seen nor read out.
  (document.querySelector("dialog[open] > .toasts") ?? part("#toasts", HTMLElement)).append(toast);
  expire(toast);
  return true;
}

/** Takes away what was said of earlier actions. */
export function clearToasts() {
  for (const earlier of document.querySelectorAll(".toasts .toast")) earlier.remove();
}

/** Says that an action did not get through. */
export function showUnreachable() {
  showToast(part("#unreachable", HTMLTemplateElement).innerHTML);
}

/**
 * A refusal says what to do next, so it stays until it is dismissed or replaced.
 * @param {Element} toast
 */
function expire(toast) {
  if (toast.getAttribute("role") !== "alert") setTimeout(() => toast.remove(), noticeTime);
}

on("click", ".toast > button", (button) => button.parentElement?.remove());
document.addEventListener("close", () => document.querySelector("dialog:not([open]) .toast")?.remove(), { capture: true });
document.querySelectorAll("#toasts .toast").forEach(expire);
