// A setup's pages: the editor's counts, and the parts that the server redraws, which are its verdict and the meter.
import { follow } from "./job.js";

const PAUSE_MS = 250;

const form = /** @type {HTMLFormElement} */ (document.getElementById("setup"));
const meter = /** @type {HTMLElement} */ (document.getElementById("meter"));
const players = /** @type {HTMLInputElement | null} */ (form.querySelector("[name=players]"));
/** The suggested cards for each number of players. @type {Record<string, Record<string, number>>} */
const suggested = JSON.parse(form.dataset.suggested ?? "{}");

let latest = 0;
let pause = 0;
/** @type {Element | null} */
let followed = null;
let lastPlayers = players?.value ?? "";

/** @param {Element} within */
const cardsIn = (within) => /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(".deck input")]);

/** @param {HTMLInputElement} card */
const countOf = (card) => (card.type === "checkbox" ? Number(card.checked) : Number(card.value));

/** @param {Element} within */
const totalIn = (within) => cardsIn(within).reduce((sum, card) => sum + countOf(card), 0);

/** @param {string} text */
function complain(text) {
  meter.querySelector(".alert")?.remove();
  meter.prepend(Object.assign(document.createElement("p"), { className: "alert tone-error", textContent: text }));
}

/** @param {string} what The value of a button named `do`. */
async function redraw(what) {
  clearTimeout(pause);
  const number = ++latest;
  const body = new FormData(form);
  body.set("do", what);
  body.set("parts", "1");
  const response = await fetch(location.href, { method: "POST", body }).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => "") : "";
  if (number !== latest) return;
  const parts = new DOMParser().parseFromString(text, "text/html").querySelectorAll("body > div[id]");
  if (!parts.length) return complain(meter.dataset.offline ?? "");
  for (const part of parts) {
    for (const unwanted of part.querySelectorAll("script, noscript")) unwanted.remove();
    const shown = document.getElementById(part.id);
    if (shown && shown.innerHTML !== part.innerHTML) shown.replaceChildren(...part.childNodes);
  }
  if (what !== "check") meter.focus({ preventScroll: true });
  await followMeter();
}

async function followMeter() {
  const bar = /** @type {HTMLProgressElement | null} */ (meter.querySelector("[data-url]"));
  if (!bar || bar === followed) return;
  followed = bar;
  const job = await follow(bar.dataset.url ?? "", bar);
  if (!job) return;
  await redraw("check");
  if (job.error) complain(job.error);
}

function followHeadCount() {
  const [before, after] = [suggested[lastPlayers], suggested[players?.value ?? ""]];
  if (!(players && after)) return;
  lastPlayers = players.value;
  if (!cardsIn(form).every((card) => countOf(card) === (before?.[card.name] ?? 0))) return;
  for (const card of cardsIn(form)) {
    if (card.type === "checkbox") card.checked = card.name in after;
    else card.value = String(after[card.name] ?? 0);
  }
}

function recount() {
  const plain = Math.max(Number(players?.value) - totalIn(form), 0);
  for (const card of cardsIn(form)) card.closest(".deck-card")?.classList.toggle("unused", !countOf(card));
  for (const side of form.querySelectorAll(".side")) {
    const [output, total] = [side.querySelector("output"), side.querySelector("[data-total]")];
    if (output) output.value = String(plain);
    if (total) total.textContent = String(totalIn(side) + (output ? plain : 0));
  }
}

function changed() {
  followHeadCount();
  recount();
  form.querySelector(".preset[aria-current]")?.removeAttribute("aria-current");
  latest++;
  clearTimeout(pause);
  pause = setTimeout(redraw, PAUSE_MS, "check");
}

for (const button of form.querySelectorAll("button[data-step]")) {
  const input = button.parentElement?.querySelector("input");
  button.addEventListener("click", () => {
    if (!input) return;
    // Some cards come in twos at least.
    do input.stepUp(Number(button.getAttribute("data-step")));
    while (Number(input.value) > 0 && Number(input.value) < Number(input.dataset.fewest));
    changed();
  });
}

const name = form.querySelector("[name=name]");
form.addEventListener("input", ({ target }) => target !== name && changed());
name?.addEventListener("keydown", (event) => {
  if (!(event instanceof KeyboardEvent && event.key === "Enter")) return;
  event.preventDefault();
  form.requestSubmit(/** @type {HTMLButtonElement} */ (form.querySelector("[value=keep]")));
});
meter.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  redraw(button.value);
});

const chosen = /** @type {HTMLElement | null} */ (form.querySelector(".preset[aria-current]"));
const strip = chosen?.closest("ul");
if (chosen && strip) strip.scrollLeft = chosen.offsetLeft - strip.offsetLeft - strip.clientWidth / 8;
recount();
followMeter();
