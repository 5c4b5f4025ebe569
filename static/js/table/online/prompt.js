// The shape of every prompt: a title, a line of help, the seats to choose from, and buttons.
import { html, Icon } from "../../ui.js";

/** @import {Children} from "../../ui.js" */

/**
 * `done` marks an acknowledgement: the server has taken the player's choice.
 * @param {{title: string, text?: Children, done?: boolean, choices?: Children, children?: Children}} props
 */
export function Prompt({ title, text, done = false, choices, children }) {
  return html`
    <div class="prompt-words ${done ? "is-done" : ""}">
      <h2 id="prompt" tabindex="-1">${done && html`<${Icon} name="check" /> `}${title}</h2>
      ${text && html`<p class="muted small">${text}</p>`}
    </div>
    ${choices}
    <div class="prompt-buttons">${children}</div>
  `;
}
