// Private notes and marks on seats. They stay in this browser, and a new game starts with a clean page.
import { gettext, pgettext } from "../../i18n.js";
import { html } from "../../ui.js";
import { storedCell, useCell } from "../cell.js";
import { Button } from "../controls.js";
import { page } from "../page.js";
import { useView } from "../store.js";

const GAMES_KEPT = 5;

/** @type {Record<string, {icon: string, tone: string, name: string}>} */
export const MARKS = {
  trusted: { icon: "heart", tone: "red", name: pgettext("mark", "Trusted") },
  unsure: { icon: "help", tone: "info", name: pgettext("mark", "Not sure") },
  suspect: { icon: "spade", tone: "black", name: pgettext("mark", "Suspect") },
};

/** @typedef {{game: string, text: string, marks: Record<number, string | undefined>}} Notes */
const notebook = storedCell("notes", /** @type {Notes[]} */ ([]));

export function useNotes() {
  const game = `${page.code}.${useView().table.game}`;
  const notes = useCell(notebook).find((other) => other.game === game) ?? { game, text: "", marks: {} };
  /** @param {Partial<Notes>} change */
  const write = (change) =>
    notebook.set([...notebook.value.filter((other) => other.game !== game), { ...notes, ...change }].slice(-GAMES_KEPT));
  return { ...notes, write };
}

/** @param {{seat: number, onDone: () => void}} props */
export function MarkButtons({ seat, onDone }) {
  const { marks, write } = useNotes();
  const toggle = (/** @type {string} */ mark) => () => {
    write({ marks: { ...marks, [seat]: marks[seat] === mark ? undefined : mark } });
    onDone();
  };
  return html`
    <fieldset>
      <legend class="muted small">${gettext("Your mark, which only you see")}</legend>
      <div class="cluster">
        ${Object.entries(MARKS).map(
          ([mark, { icon, name }]) =>
            html`<${Button} icon=${icon} aria-pressed=${marks[seat] === mark} onClick=${toggle(mark)}>${name}<//>`,
        )}
      </div>
    </fieldset>
  `;
}

export function NotesPanel() {
  const { text, write } = useNotes();
  return html`
    <textarea
      class="notes"
      aria-label=${gettext("Your notes")}
      placeholder=${gettext("Only you see these notes. Tap a player's name to put a mark on their seat.")}
      value=${text}
      onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => write({ text: event.currentTarget.value })}
    ></textarea>
  `;
}
