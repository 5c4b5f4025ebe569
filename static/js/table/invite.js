// How to bring others to this table: its code, its link and a QR code.
import { gettext } from "../i18n.js";
import { html, useRef } from "../ui.js";
import { Button } from "./controls.js";
import { toast } from "./notices.js";
import { page } from "./page.js";

export function Invite() {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const copy = async () => {
    field.current?.select();
    // Over plain HTTP there is no clipboard API, and the older command copies what is selected.
    const written = await navigator.clipboard?.writeText(page.invitation).then(() => true, () => false);
    if (written || document.execCommand("copy")) toast(gettext("The link is copied."), "success");
    else toast(gettext("The link is selected. Copy it from there."));
  };
  return html`
    <div class="invite">
      <img src=${page.qr} width="176" height="176" alt=${gettext("A QR code that opens this table")} />
      <p><span class="eyebrow">${gettext("Table code")}</span> <span class="room-code">${page.code}</span></p>
      <div class="invite-link">
        <input ref=${field} readonly value=${page.invitation} aria-label=${gettext("Link to this table")} />
        <${Button} icon="copy" onClick=${copy}>${gettext("Copy")}<//>
      </div>
    </div>
  `;
}
