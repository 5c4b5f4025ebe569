// A member's portrait, and picking your own.
import { portraitUrl } from "../art.js";
import { gettext } from "../i18n.js";
import { html, Icon, useEffect, useState } from "../ui.js";
import { toast } from "./notices.js";
import { myMember, useView } from "./store.js";

/** @typedef {{ok: boolean, text: string | null, choices: [string, string][], csrf: string}} Answer */

/** The name beside it says who this is. @param {{of?: {portrait: string}, class?: string}} props */
export const Portrait = ({ of, class: extra = "" }) =>
  of?.portrait ? html`<img class="portrait ${extra}" src=${portraitUrl(of.portrait)} alt="" />` : null;

/** @param {RequestInit} [options] @returns {Promise<Answer | null>} */
async function ask(options) {
  try {
    const response = await fetch("/accounts/portrait/", { ...options, headers: { Accept: "application/json" } });
    const answer = await response.json();
    if (answer.text) toast(answer.text, answer.ok ? "info" : "warning");
    return answer;
  } catch {
    toast(gettext("That did not reach the site. Check your connection and try again."), "error");
    return null;
  }
}

export function PortraitPicker() {
  const own = myMember(useView())?.portrait;
  const [offer, setOffer] = useState(/** @type {Answer | null} */ (null));
  useEffect(() => void ask().then(setOffer), []);
  if (!offer) return null;
  const pick = (/** @type {string} */ portrait) =>
    ask({ method: "POST", body: new URLSearchParams({ portrait, csrfmiddlewaretoken: offer.csrf }) });
  return html`
    <fieldset class="stack stack-sm">
      <legend class="eyebrow">${gettext("Your portrait")}</legend>
      <div class="portraits">
        ${offer.choices.map(
          ([portrait, name]) => html`
            <button type="button" value=${portrait} aria-label=${name} title=${name} aria-pressed=${portrait === own} onClick=${() => pick(portrait)}>
              <${Portrait} of=${{ portrait }} /><${Icon} name="check" />
            </button>
          `,
        )}
      </div>
      <p class="muted small">${gettext("It shows at your seat while your camera is off, and says nothing about your card.")}</p>
    </fieldset>
  `;
}
