// Fills in the field "zone" of a form with the device's own time zone.
import { on } from "./dom.js";

on("click", "button[data-device-zone]", (button) => {
  const field = button.closest("form")?.elements.namedItem("zone");
  if (field instanceof HTMLInputElement) {
    field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
