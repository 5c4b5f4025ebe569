// Keeps the lobby's list of tables up to date. The server draws the list, and this only puts it in place.

const LONGEST_RETRY_MS = 15_000;
const list = /** @type {HTMLElement} */ (document.getElementById("tables"));
const offline = /** @type {HTMLElement} */ (document.getElementById("lobby-offline"));

/** @type {WebSocket | undefined} */
let socket;
let retry = 0;
let failures = 0;

function connect() {
  const url = new URL(list.dataset.socket ?? "", location.href);
  url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  socket = new WebSocket(url);
  socket.onmessage = ({ data }) => {
    failures = 0;
    offline.hidden = true;
    show(JSON.parse(data));
  };
  socket.onclose = () => {
    offline.hidden = failures === 0;
    // The random part spreads out the watchers who all lost the server in the same instant.
    retry = setTimeout(connect, Math.min(LONGEST_RETRY_MS, 1000 * 2 ** failures++) * (0.5 + Math.random()));
  };
}

function disconnect() {
  clearTimeout(retry);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = undefined;
}

/**
 * Rows that did not change are left alone, so that neither a tap nor a screen reader's place is lost.
 * @param {{order: string[], html: Record<string, string>}} frame
 */
function show({ order, html }) {
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const rows = order.flatMap((id) => freshest(document.getElementById(id), html[id]) ?? []);
  for (const row of [...list.children]) if (!rows.includes(row)) row.remove();
  rows.forEach((row, index) => {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
  if (focused && document.activeElement !== focused) {
    (document.getElementById(focused.id) ?? list).focus({ preventScroll: true });
  }
}

/**
 * @param {Element | null} shown
 * @param {string | undefined} html
 */
function freshest(shown, html) {
  if (html === undefined) return shown;
  const template = document.createElement("template");
  template.innerHTML = html;
  const drawn = template.content.firstElementChild;
  return shown?.isEqualNode(drawn) ? shown : drawn;
}

// A lobby in a background tab costs the server nothing.
function followVisibility() {
  if (document.hidden) disconnect();
  else if (!socket) connect();
}

document.addEventListener("visibilitychange", followVisibility);
addEventListener("pageshow", followVisibility);
addEventListener("pagehide", disconnect);
followVisibility();
