// Places for the parts of the table that are fetched only where they are needed. main.js says what fills each.
import { html, useErrorBoundary } from "../ui.js";
import { Cell, useCell } from "./cell.js";
import { store } from "./store.js";

function extension() {
  const loaded = new Cell(/** @type {Record<string, any> | null} */ (null));
  const failed = new Cell(false);
  let asked = false;
  return {
    failed,
    /** @param {() => Promise<Record<string, any>>} fetchModule */
    load(fetchModule) {
      if (asked) return;
      asked = true;
      fetchModule().then((module) => loaded.set(module), () => failed.set(true));
    },
    /**
     * Draws the module's component of that name, once it has come.
     * @param {{part: string, [prop: string]: unknown}} props
     */
    Part({ part, ...props }) {
      // A fault in a camera tile must not take the game down with it. The part gets another try with the next view.
      const [error, retry] = useErrorBoundary((thrown) => {
        console.error(thrown);
        const stop = store.subscribe(() => (stop(), retry()));
      });
      const component = useCell(loaded)?.[part];
      return component && !error ? html`<${component} ...${props} />` : null;
    },
  };
}

export const room = extension();
export const media = extension();
export const social = extension();
export const online = extension();
