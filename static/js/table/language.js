// The site's language switch, which the page holds ready because it has no footer.
import { html } from "../ui.js";

const form = document.getElementById("language-switch")?.innerHTML ?? "";

export const LanguageSwitch = () => html`<div dangerouslySetInnerHTML=${{ __html: form }}></div>`;
