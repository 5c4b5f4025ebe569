// What the browser remembers about calls.
import { storedCell } from "../table/cell.js";
import { page } from "../table/page.js";

/** @import {Kind} from "./types" */

/** Set while this tab is in this table's call, so that a reload comes back to it with the same devices on. */
export const lastCall = storedCell(`call.${page.code}`, /** @type {Record<Kind, boolean> | null} */ (null), "sessionStorage");
export const chosenDevices = storedCell("devices", /** @type {Partial<Record<Kind, string>>} */ ({}));
export const volumes = storedCell("volumes", /** @type {Record<string, number>} */ ({}));
