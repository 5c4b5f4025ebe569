// The button of `partials/share.html`, which a page may redraw.
import { copy, share } from "./share.js";

document.addEventListener("click", async ({ target }) => {
  const box = target instanceof Element && target.closest(".share button")?.parentElement;
  if (!box) return;
  const field = box.querySelector("input");
  const status = box.querySelector("[role=status]");
  if (!(field && status) || (await share(field))) return;
  status.textContent = box.getAttribute((await copy(field)) ? "data-copied" : "data-selected");
});
