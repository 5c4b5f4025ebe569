// What the page that holds the table says about it.

export const root = /** @type {HTMLElement} */ (document.getElementById("table"));

const { code = "", invitation, join = "", qr = "", settings = "", result = "", screen, screenKey = "" } = root.dataset;

export const page = {
  code,
  invitation: invitation || location.origin + location.pathname,
  join,
  qr,
  settings,
  result,
  /** A projector gets a spectator's view, whoever is logged in. */
  screen: Boolean(screen) || new URLSearchParams(location.search).get("screen") === "1",
  screenKey,
};
