// Makes ui.CopyButton work.
import { on, part } from "./dom.js";
import { showToast } from "./toasts.js";

on("click", "[data-copy]", (button) => {
  const source = part(`#${button.dataset.copy}`, HTMLElement);
  if (source instanceof HTMLInputElement) source.select();
  else getSelection()?.selectAllChildren(source);
  // Unlike navigator.clipboard, this works over plain http. Where it fails, the text stays selected.
  if (document.execCommand("copy")) showToast(button.nextElementSibling?.innerHTML ?? "");
});
