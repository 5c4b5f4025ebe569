// What a finished game earned, and the way to its replay. The server writes and escapes the fragment.
import { useGame } from "../table/store.js";
import { html, useEffect, useState } from "../ui.js";

const styles = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("../../css/progress.css", import.meta.url).href,
});
document.head.append(styles);

export function GameSummary() {
  const { table } = useGame();
  const [markup, setMarkup] = useState("");
  useEffect(() => {
    const stop = new AbortController();
    setMarkup("");
    fetch(`/games/${table.game}/summary/`, { signal: stop.signal })
      .then(async (response) => response.ok && setMarkup(await response.text()))
      .catch(() => setMarkup(""));
    return () => stop.abort();
  }, [table.game]);
  return html`<div class="game-summary" dangerouslySetInnerHTML=${{ __html: markup }}></div>`;
}
