// A club's evenings: times in the reader's own zone, and picking players from a long roster.
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const language = document.documentElement.lang;
const times = new Intl.DateTimeFormat(navigator.language.startsWith(language) ? navigator.language : language, {
  weekday: "short",
  day: "numeric",
  month: "long",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

for (const time of document.querySelectorAll("time[data-local]")) {
  time.setAttribute("title", time.textContent ?? "");
  time.textContent = times.format(new Date(time.getAttribute("datetime") ?? ""));
}

for (const field of document.querySelectorAll("[data-own-zone]")) {
  if (field instanceof HTMLInputElement) field.value = ownZone;
  if (field instanceof HTMLSelectElement && [...field.options].some(({ value }) => value === ownZone))
    field.value = ownZone;
}

/** @param {HTMLFormElement} form */
function helpToPick(form) {
  const search = form.querySelector("input[type=search]");
  const count = form.querySelector("[data-lineup-count]");
  const update = () => {
    const wanted = search instanceof HTMLInputElement ? search.value.trim().toLocaleLowerCase() : "";
    for (const row of form.querySelectorAll(".lineup-players > li")) {
      row.toggleAttribute("hidden", !row.textContent?.toLocaleLowerCase().includes(wanted));
    }
    const data = new FormData(form);
    const newcomers = String(data.get("newcomers"))
      .split("\n")
      .filter((line) => line.trim());
    count?.replaceChildren(String(data.getAll("players").length + newcomers.length));
  };
  search?.removeAttribute("hidden");
  count?.parentElement?.removeAttribute("hidden");
  // Enter in the search box would open the room with half of its players.
  search?.addEventListener(
    "keydown",
    (event) => event instanceof KeyboardEvent && event.key === "Enter" && event.preventDefault(),
  );
  form.addEventListener("input", update);
  update();
}

const lineup = document.querySelector("[data-lineup]")?.closest("form");
if (lineup) helpToPick(lineup);
