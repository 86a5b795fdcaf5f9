// Sends forms without leaving the page, so that a refusal loses nothing, and acts on the answer.
import { on, part } from "./dom.js";
import { acceptNextVersion, discardEdits, forgetEdits } from "./edits.js";
import { hold, refresh, showAnswer, showsAnswer } from "./page.js";
import { clearToasts, showToast, showUnreachable } from "./toasts.js";

/** @typedef {import("htmx.org").HtmxRequestCtx} Request */

const conflict = 409;
/** How long an outcome waits for the page that goes with it. */
const patience = 2000;

/**
 * Each element's action that is under way; a second tap does not repeat it. Updates wait for the
 * answer, which may lead away from a page that the action has done away with.
 * @type {Map<Element, {ctx: Request, release: () => void}>}
 */
const underWay = new Map();
/** The form whose stale write the toast offers to reapply. @type {HTMLFormElement | undefined} */
let staleForm;

on("submit", "form", (element, event) => {
  const form = /** @type {HTMLFormElement} */ (element);
  if (event.defaultPrevented) return;
  /** @param {string} name */
  const setting = (name) => event.submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  if (setting("method")?.toLowerCase() === "post") {
    event.preventDefault();
    htmx.ajax("POST", setting("action") ?? location.href, { source: form, event });
  } else if ("inPlace" in form.dataset) {
    event.preventDefault();
    const fields = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
    forgetEdits(form);
    refresh(`?${new URLSearchParams(fields)}`);
  }
});

on("change", "form[data-submit-on-change]", (form) => /** @type {HTMLFormElement} */ (form).requestSubmit());

on("click", "a[data-in-place]", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  refresh(link.getAttribute("href") ?? "");
});

document.addEventListener("htmx:config:request", (event) => {
  if (underWay.has(event.detail.ctx.sourceElement)) event.preventDefault();
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "GET") underWay.set(ctx.sourceElement, { ctx, release: hold() });
  showBusy();
});

document.addEventListener("htmx:finally:request", async ({ detail: { ctx } }) => {
  const action = underWay.get(ctx.sourceElement);
  if (action?.ctx !== ctx || ctx.response?.headers.has("HX-Redirect")) return;
  const outcome = conclude(ctx);
  action.release();
  await outcome;
  underWay.delete(ctx.sourceElement);
  showBusy();
});

function showBusy() {
  part("#page", HTMLElement).ariaBusy = String(underWay.size > 0);
}

// A page that the Back button brings out of the browser's cache is stale, and may be signed out.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {Request} ctx */
function conclude(ctx) {
  if (ctx.response?.headers.has("Muster-Page")) {
    clearToasts();
    return showAnswer(ctx.text ?? "");
  }
  const location = ctx.response?.headers.get("Muster-Location");
  return location ? succeed(ctx, location) : fail(ctx);
}

/**
 * @param {Request} ctx
 * @param {string} location
 */
async function succeed({ sourceElement, request, text = "" }, location) {
  const form = editedForm(request);
  sourceElement.closest("dialog")?.close();
  if (form) forgetEdits(form);
  await briefly(refresh(location).then(() => form && discardEdits(form)));
  showToast(text);
}

/** @param {Request} ctx */
async function fail({ request, response, text = "" }) {
  const form = editedForm(request);
  staleForm = form;
  if (form && "submitOnChange" in form.dataset) discardEdits(form);
  if (response?.status === conflict && !showsAnswer()) {
    if (form) acceptNextVersion(form);
    await briefly(refresh());
  }
  if (!showToast(text)) showUnreachable();
}

/**
 * Returns the form in which the reader made the edit that a request sent.
 * @param {Request["request"]} request
 */
function editedForm({ form }) {
  return form && "reapply" in form.dataset ? staleForm : (form ?? undefined);
}

/** @param {Promise<unknown>} update */
function briefly(update) {
  return Promise.race([update, htmx.timeout(patience)]);
}
