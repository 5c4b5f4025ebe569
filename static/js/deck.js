// The deck editor's plus and minus buttons, and its count of Citizens. The server checks the deck.

const form = /** @type {HTMLFormElement} */ (document.getElementById("deck"));
const players = /** @type {HTMLInputElement} */ (form.elements.namedItem("players"));
const citizens = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
const cards = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(".deck input")]);

function recount() {
  let left = Number(players.value);
  for (const card of cards) {
    left -= Number(card.value);
    card.closest(".deck-card")?.classList.toggle("unused", !Number(card.value));
  }
  citizens.value = String(Math.max(left, 0));
}

for (const button of form.querySelectorAll("button[data-step]")) {
  button.addEventListener("click", () => {
    button.parentElement?.querySelector("input")?.stepUp(Number(button.getAttribute("data-step")));
    recount();
  });
}
form.addEventListener("input", recount);
recount();
