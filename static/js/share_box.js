// The button of `partials/share.html`.
import { copy, share } from "./share.js";

for (const box of document.querySelectorAll(".share")) {
  const field = box.querySelector("input");
  const status = box.querySelector("[role=status]");
  box.querySelector("button")?.addEventListener("click", async () => {
    if (!(field && status) || (await share(field))) return;
    status.textContent = box.getAttribute((await copy(field)) ? "data-copied" : "data-selected");
  });
}
