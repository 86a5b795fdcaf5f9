// Passes a sign-in link's token to the server. It travels in the fragment, which no log or link preview sees.
import "./actions.js";

const token = document.querySelector("#link-token");
if (token instanceof HTMLInputElement) {
  token.value = location.hash.slice(1);
  token.form?.requestSubmit();
  addEventListener("hashchange", () => location.hash !== "#main" && location.reload());
}

// Whoever comes back to a signed-out tab may have signed in meanwhile.
if (document.querySelector("#signed-out")) {
  document.addEventListener("visibilitychange", () => document.hidden || location.reload());
}
