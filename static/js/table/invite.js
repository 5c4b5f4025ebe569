// How to bring others to this table: its code, its link and a QR code.
import { gettext } from "../i18n.js";
import { copy, share } from "../share.js";
import { html, useRef } from "../ui.js";
import { Button } from "./controls.js";
import { toast } from "./notices.js";
import { page } from "./page.js";

export function Invite() {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const copyLink = async () => {
    if (field.current && (await copy(field.current))) toast(gettext("The link is copied."), "success");
    else toast(gettext("The link is selected. Copy it from there."));
  };
  const shareLink = async () => (field.current && (await share(field.current))) || copyLink();
  return html`
    <div class="invite">
      <img src=${page.qr} width="176" height="176" alt=${gettext("A QR code that opens this table")} />
      <p><span class="eyebrow">${gettext("Table code")}</span> <span class="room-code">${page.code}</span></p>
      <div class="invite-link">
        <input ref=${field} readonly value=${page.invitation} aria-label=${gettext("Link to this table")} />
        <${Button} icon="copy" onClick=${copyLink}>${gettext("Copy")}<//>
      </div>
      <${Button} kind="block" icon="send" data-do="share" onClick=${shareLink}>${gettext("Share")}<//>
    </div>
  `;
}
