// Fills in the time zone of a settings form with the device's own.
document.addEventListener("click", ({ target }) => {
	const button = target instanceof Element && target.closest("button[data-device-zone]");
	const field = button instanceof HTMLButtonElement && button.form?.elements.namedItem("zone");
	if (field instanceof HTMLInputElement) {
		field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
		field.dispatchEvent(new Event("input", { bubbles: true }));
	}
});
