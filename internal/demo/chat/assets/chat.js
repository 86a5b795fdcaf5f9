// What the chat page needs beyond the site's own scripts: opening forms, listing commands, and following replies.

/** @type {WeakSet<Element>} */
const opened = new WeakSet();
/** What was on show when the page last scrolled by itself. */
let followed = "";

function openSheet() {
  const sheet = document.querySelector("[data-sheet]");
  const dialog = sheet?.querySelector("dialog");
  if (!sheet || !dialog || opened.has(sheet)) return;
  opened.add(sheet);
  const address = location.href;
  // A form that was submitted has moved on to its outcome already.
  dialog.addEventListener("close", () => location.href === address && sheet.querySelector("a")?.click());
  dialog.showModal();
}

/** Shows the commands that match what is typed, if it starts with a slash. */
function listCommands() {
  const input = document.querySelector("#composer input");
  const list = document.querySelector("#commands");
  if (!(input instanceof HTMLInputElement) || !(list instanceof HTMLElement)) return;
  const typed = input.value.toLowerCase();
  const items = [...list.querySelectorAll("li")];
  for (const item of items) {
    const line = item.dataset.line ?? "";
    item.hidden = !typed.startsWith("/") || !(line.includes(typed.slice(1)) || typed.startsWith(`${line} `));
  }
  list.hidden = items.every((item) => item.hidden);
}

/** Brings the answer to the visitor's own action into view, with the open channel's tab and the next step. */
function follow() {
  const newest = document.querySelector(".message:last-child");
  const shown = `${document.querySelector(".log")?.id} ${newest?.id} ${document.querySelectorAll(".guide .tried").length}`;
  if (shown === followed) return;
  followed = shown;
  if (newest?.hasAttribute("data-own")) newest.closest(".log")?.scrollTo(0, 0);
  for (const current of document.querySelectorAll(".rooms [aria-current], .guide .next, .guide .finished")) {
    current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

function update() {
  openSheet();
  listCommands();
  follow();
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#commands")) document.forms.namedItem("composer")?.reset();
});
document.addEventListener("input", listCommands);
document.addEventListener("reset", () => setTimeout(listCommands));
document.addEventListener("muster:updated", update);
update();
