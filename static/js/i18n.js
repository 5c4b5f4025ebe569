// Django's JavaScript catalog: a page loads the common part of the script-words route before its modules.

/**
 * @typedef {object} Catalog
 * @property {(text: string) => string} gettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 * @property {(context: string, text: string) => string} pgettext
 * @property {(context: string, one: string, many: string, count: number) => string} npgettext
 */

/** @type {Catalog} */
const catalog = Reflect.get(globalThis, "django");

export const { gettext, ngettext, pgettext, npgettext } = catalog;

/**
 * Fills the `%(name)s` or `{name}` placeholders of a translated sentence. The result is plain text.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function format(text, values) {
  return text.replace(/%\((\w+)\)[sd]|\{(\w+)\}/g, (placeholder, percent, brace) =>
    String(values[percent ?? brace] ?? placeholder),
  );
}
