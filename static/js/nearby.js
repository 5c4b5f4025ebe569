// On a table's other pages: tells the site that this person has not gone away, so that a host stays the host.

const EVERY_MS = 20_000;
const { url = "", token = "" } = document.getElementById("nearby")?.dataset ?? {};

// A word that is lost needs no second try: the next comes well before the table would pass on.
const tell = () => fetch(url, { method: "POST", headers: { "X-CSRFToken": token } }).catch(() => {});

tell();
setInterval(tell, EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || tell());
