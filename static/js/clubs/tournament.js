// A tournament's pages: keeping them up to date, printing, and turning the projector's pages.

const ASK_EVERY_MS = 3000;
const PATIENCE_MS = 15000;
const TURN_EVERY_MS = 8000;

/** @param {string} url */
async function fetched(url) {
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(String(response.status));
  return response.text();
}

/** @param {Document} page */
const stampOf = (page) => /** @type {HTMLMetaElement | null} */ (page.querySelector("meta[name=stamp]"));

/** What the server last sent for each live part, by its id. A part that has not changed keeps its focus and state. */
const shown = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, essence(part)]));

/**
 * A form's token is different each time that it is drawn.
 * @param {Element} part
 */
function essence(part) {
  return part.outerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
}

/** @param {HTMLMetaElement} stamp */
async function catchUp(stamp) {
  if ((await fetched(stamp.dataset.url ?? "")) === stamp.content) return;
  const page = new DOMParser().parseFromString(await fetched(location.href), "text/html");
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const part = document.getElementById(fresh.id);
    if (!part || shown.get(fresh.id) === essence(fresh)) continue;
    shown.set(fresh.id, essence(fresh));
    part.className = fresh.className;
    part.replaceChildren(...fresh.childNodes);
  }
  stamp.content = stampOf(page)?.content ?? "";
}

/** @param {HTMLMetaElement} stamp */
async function follow(stamp) {
  const notice = document.querySelector("[data-offline]");
  for (let failures = 0; ; ) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    if (document.hidden) continue;
    failures = await catchUp(stamp).then(
      () => 0,
      () => failures + 1,
    );
    notice?.toggleAttribute("hidden", failures < 2);
  }
}

/** @param {Element} pane */
function turnPage(pane) {
  const atEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 2;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  if (!pane.matches(":focus")) pane.scrollTo({ top: atEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight, behavior });
}

const stamp = stampOf(document);
if (stamp) follow(stamp);
for (const pane of document.querySelectorAll("[data-pages]")) setInterval(turnPage, TURN_EVERY_MS, pane);
document.querySelector("[data-print]")?.addEventListener("click", () => print());
document.addEventListener("submit", ({ target }) => {
  const zone = /** @type {HTMLFormElement} */ (target).elements.namedItem("zone");
  if (zone instanceof HTMLInputElement) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
});
