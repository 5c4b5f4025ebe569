// Buttons and dialogs.
import { gettext } from "../i18n.js";
import { html, Icon, useId, useLayoutEffect, useRef } from "../ui.js";
import { Cell, useCell } from "./cell.js";
import { Toasts } from "./notices.js";

/** @import {Children} from "../ui.js" */

/**
 * `kind` lists the design system's variants, such as "primary large". With a `label` the icon stands alone.
 * @param {{kind?: string, icon?: string, label?: string, children?: Children, [attribute: string]: unknown}} props
 */
export function Button({ kind = "", icon, label, children, ...rest }) {
  const kinds = `${kind} ${label ? "icon" : ""}`.split(" ").filter(Boolean);
  const classes = ["button", ...kinds.map((name) => `button-${name}`)].join(" ");
  return html`
    <button type="button" class=${classes} aria-label=${label} title=${label} ...${rest}>
      ${icon && html`<${Icon} name=${icon} />`}${children}
    </button>
  `;
}

const openDialogs = new Cell(0);

/** Toasts go inside an open dialog, which would otherwise cover them and hide them from screen readers. */
export const PageToasts = () => (useCell(openDialogs) ? null : html`<${Toasts} />`);

/**
 * A modal dialog, open for as long as it is drawn.
 * @param {{title: string, onClose: () => void, children?: Children}} props
 */
export function Dialog({ title, onClose, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    openDialogs.set(openDialogs.value + 1);
    return () => {
      openDialogs.set(openDialogs.value - 1);
      dialog?.close();
    };
  }, []);
  return html`
    <dialog
      ref=${element}
      class="dialog sheet"
      aria-labelledby=${id}
      onClose=${() => element.current && onClose()}
      onClick=${(/** @type {Event} */ event) => event.target === element.current && onClose()}
    >
      <div class="stack">
        <header class="sheet-head">
          <h2 id=${id}>${title}</h2>
          <${Button} kind="quiet" icon="close" label=${gettext("Close")} onClick=${onClose} />
        </header>
        ${children}
      </div>
      <${Toasts} />
    </dialog>
  `;
}

/** @typedef {{title: string, text: string, yes: string, settle: (agreed: boolean) => void}} Question */
const question = new Cell(/** @type {Question | null} */ (null));

/**
 * Asks before something that cannot be taken back.
 * @param {string} title @param {string} text @param {string} yes The words on the button that agrees.
 * @returns {Promise<boolean>}
 */
export const confirmed = (title, text, yes) => new Promise((settle) => question.set({ title, text, yes, settle }));

export function Confirmation() {
  const asked = useCell(question);
  if (!asked) return null;
  const reply = (/** @type {boolean} */ agreed) => () => {
    question.set(null);
    asked.settle(agreed);
  };
  return html`
    <${Dialog} title=${asked.title} onClose=${reply(false)}>
      <p>${asked.text}</p>
      <div class="dialog-actions">
        <${Button} onClick=${reply(false)}>${gettext("Cancel")}<//>
        <${Button} kind="danger" data-do="confirm" onClick=${reply(true)}>${asked.yes}<//>
      </div>
    <//>
  `;
}
