// Passes a sign-in link's token to the server. It travels in the fragment, which no log or link preview sees.
import "./actions.js";

const token = document.querySelector("#link-token");
if (token instanceof HTMLInputElement) {
  token.value = location.hash.slice(1);
  token.form?.requestSubmit();
  addEventListener("hashchange", () => location.hash !== "#main" && location.reload());
}

async function reloadIfSignedIn() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
  if (answer && answer.status !== 401) location.reload();
}

// Signing in elsewhere ends this tab's session a moment before the browser has the new one.
if (document.querySelector("#signed-out")) {
  document.addEventListener("visibilitychange", reloadIfSignedIn);
  reloadIfSignedIn();
}
