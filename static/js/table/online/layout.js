// Where the chairs go, for any number of them. table-layout.css draws what is worked out here.

/** @import {Table} from "../types.js" */

const MOST_AT_FULL_SIZE = 14;
const MOST_AT_A_SMALL_TABLE = 6;

/** In percent of the stage: a tile's size, how far the rows and ends are from the middle, and the step along an end. */
const ROOMY = { width: 15.6, height: 23, row: 37.5, end: 41.5, down: 27 };
const CROWDED = { width: 12.6, height: 18.6, row: 40.2, end: 43.2, down: 20 };

/** @param {number} count */
const sizeFor = (count) => (count > MOST_AT_FULL_SIZE ? CROWDED : ROOMY);

/**
 * A chair's centre in percent of the stage, clockwise from the top left.
 * @param {number} index @param {number} count
 */
export function place(index, count) {
  const size = sizeFor(count);
  const end = count > MOST_AT_FULL_SIZE ? 3 : count > MOST_AT_A_SMALL_TABLE ? 2 : 1;
  // The second half is the first, turned round.
  const half = Math.ceil(count / 2);
  const [turn, along, row] = index < half ? [1, index, half - end] : [-1, index - half, count - half - end];
  const pitch = Math.max(size.width + 1, Math.min(28, 63 / row));
  const [x, y] =
    along < row ? [(along - (row - 1) / 2) * pitch, -size.row] : [size.end, (along - row - (end - 1) / 2) * size.down];
  return { "--x": 50 + turn * x, "--y": 50 + turn * y };
}

/** A phone's grid has three rows at most, until five columns are not enough. @param {number} count */
function columns(count) {
  if (count <= MOST_AT_A_SMALL_TABLE) return Math.ceil(count / 2);
  return count === 9 || count === 10 || count > 12 ? 5 : 4;
}

/** The style of the list of seats. @param {number} count */
export function arrangement(count) {
  const { width, height } = sizeFor(count);
  const rows = Math.ceil(count / columns(count));
  return {
    "--columns": columns(count),
    "--row": `${[13, 13, 10.5, 8][rows - 1]}dvh`,
    "--tile-width": width,
    "--tile-height": height,
  };
}

/** A table that takes any number shows one free chair, and not all that it could. @param {Table} table @param {number} seated */
export const chairsWhileWaiting = ({ least, most }, seated) => Math.max(least, seated, Math.min(most, seated + 1));
