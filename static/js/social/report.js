// The form that reports a player or a message.
import { format, gettext } from "../i18n.js";
import { Cell, useCell } from "../table/cell.js";
import { Button, Dialog } from "../table/controls.js";
import { toast } from "../table/notices.js";
import { html, useState } from "../ui.js";
import { sendReport, setLevel, state } from "./state.js";

/** @import {Message} from "../table/types.js" */

const MOST_CHARACTERS = 500;

/** @typedef {{member: number | null, name: string, message?: Message}} Subject */
export const reporting = new Cell(/** @type {Subject | null} */ (null));

const close = () => reporting.set(null);

/** @param {Subject} subject */
function ReportForm({ member, name, message }) {
  const known = useCell(state);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const who = member ? { member } : message?.spectator && { message: message.id };

  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (busy) return;
    const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    setBusy(true);
    const answer = await sendReport({
      ...(message ? { message: message.id } : { member: member ?? "" }),
      category: String(form.get("category")),
      note: String(form.get("note")),
    });
    setBusy(false);
    if (!answer.ok) return setError(answer.text);
    close();
    toast(gettext("Thank you. A moderator will look at your report."), "success");
    if (who && form.has("mute")) {
      const muted = await setLevel(who, "muted");
      if (!muted.ok) toast(muted.text, "error");
    }
  };
  const title = format(message ? gettext("Report a message from %(name)s") : gettext("Report %(name)s"), { name });
  return html`
    <${Dialog} title=${title} onClose=${close}>
      <form class="stack report" onSubmit=${submit}>
        ${message && html`<blockquote><bdi>${message.text}</bdi></blockquote>`}
        <fieldset>
          <legend>${gettext("What is wrong?")}</legend>
          ${known?.categories.map(
            ([key, words]) => html`<label class="check"><input type="radio" name="category" value=${key} required />${words}</label>`,
          )}
        </fieldset>
        <div class="field">
          <label for="report-note">${gettext("Anything to add? (optional)")}</label>
          <textarea id="report-note" name="note" rows="2" maxlength=${MOST_CHARACTERS}></textarea>
        </div>
        ${who && !known?.levels[member ?? 0] &&
        html`<label class="check"><input type="checkbox" name="mute" />${gettext("Also mute them for me")}</label>`}
        <p class="muted small">
          ${gettext("Moderators get the chat with your report. Whatever could give away a role reaches them only when the game ends.")}
        </p>
        ${error && html`<p class="alert tone-error" role="alert">${error}</p>`}
        <div class="dialog-actions">
          <${Button} onClick=${close}>${gettext("Cancel")}<//>
          <${Button} kind="primary" type="submit" data-do="send-report" aria-disabled=${busy}>${gettext("Send the report")}<//>
        </div>
      </form>
    <//>
  `;
}

export function ReportDialog() {
  const subject = useCell(reporting);
  return subject && html`<${ReportForm} ...${subject} />`;
}
