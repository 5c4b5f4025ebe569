// Claims made with a tap, for those with no microphone and for the bots to weigh.
import { format, gettext } from "../../i18n.js";
import { html, useState } from "../../ui.js";
import { claimLabel, claimOptionLabel } from "../claim_words.js";
import { act } from "../commands.js";
import { Button, Dialog } from "../controls.js";
import { Name } from "../name.js";
import { memberAt, offered, useGame } from "../store.js";
import { roleName, who } from "../words.js";

/** The claims about one seat, with their icons. @type {Record<string, string>} */
const ABOUT_A_SEAT = { suspect: "eye", trust: "hand", claim_black: "spade", claim_red: "heart" };

/** @param {{onClose: () => void}} props */
function PhraseDialog({ onClose }) {
  const view = useGame();
  const [seat, setSeat] = useState(0);
  const [reason, setReason] = useState("");
  const say = (/** @type {string} */ verb, /** @type {Record<string, unknown>} */ details) => async () => {
    if ((await act(view, verb, details)).ok) onClose();
  };
  /** @param {string} verb @param {string} legend @param {(option: string) => string} name @param {number} [target] */
  const options = (verb, legend, name, target) =>
    offered(view, verb) &&
    html`
      <fieldset data-verb=${verb}>
        <legend class="eyebrow">${legend}</legend>
        <div class="phrases">
          ${offered(view, verb)?.options?.map(
            (option) => name(option) && html`<${Button} kind="small" onClick=${say(verb, { option, target })}>${name(option)}<//>`,
          )}
        </div>
      </fieldset>
    `;
  const about = Object.keys(ABOUT_A_SEAT).flatMap((verb) => offered(view, verb) ?? []);
  const seats = view.seats.filter(({ seat }) => about.some(({ targets }) => targets?.includes(seat)));
  const reasons = offered(view, "suspect")?.options ?? [];
  const asked = offered(view, "ask")?.targets?.includes(seat) ? seat : undefined;
  const asking = asked ? format(gettext("Ask %(player)s"), { player: who(view, asked) }) : gettext("Ask the table");
  return html`
    <${Dialog} title=${gettext("Say it with a tap")} onClose=${onClose}>
      ${about.length > 0 &&
      html`
        <fieldset class="stack stack-sm">
          <legend class="eyebrow">${seat ? who(view, seat) : gettext("About a player")}</legend>
          <div class="chips">
            ${seats.map(
              (other) => html`
                <button type="button" class="button chip" aria-pressed=${other.seat === seat} onClick=${() => setSeat(other.seat === seat ? 0 : other.seat)}>
                  <b>${other.seat}</b> <${Name} name=${memberAt(view, other.seat)?.name} among=${view.roster} />
                </button>
              `,
            )}
          </div>
          <select aria-label=${gettext("Your reason")} value=${reason} onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => setReason(event.currentTarget.value)}>
            <option value="">${gettext("Give no reason")}</option>
            ${reasons.map((option) => html`<option value=${option}>${claimOptionLabel("suspect", option)}</option>`)}
          </select>
          <div class="phrases phrases-about">
            ${about.map(
              ({ verb, targets, options }) => html`
                <${Button}
                  kind="small"
                  icon=${ABOUT_A_SEAT[verb]}
                  data-do=${verb}
                  disabled=${!targets?.includes(seat)}
                  onClick=${say(verb, { target: seat, option: options?.includes(reason) ? reason : undefined })}
                >
                  ${claimLabel(verb)}
                <//>
              `,
            )}
          </div>
        </fieldset>
      `}
      ${options("ask", asking, (topic) => claimOptionLabel("ask", topic), asked)}
      ${options("claim_role", claimLabel("claim_role"), (role) => roleName(view, role))}
      ${options("remark", claimLabel("remark"), (remark) => claimOptionLabel("remark", remark))}
    <//>
  `;
}

export function Phrases() {
  const view = useGame();
  const [open, setOpen] = useState(false);
  if (!offered(view, "remark")) return null;
  return html`
    <${Button} icon="chat" data-do="phrases" aria-haspopup="dialog" onClick=${() => setOpen(true)}>${gettext("Phrases")}<//>
    ${open && html`<${PhraseDialog} onClose=${() => setOpen(false)} />`}
  `;
}
