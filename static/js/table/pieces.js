// A view with a long log or chat comes in several frames. Shown one by one, the later ones would be told as news.

/** @typedef {{from: number, items: unknown[]}} Splice */

/** @type {Record<string, any> | null} */
let held = null;

/** @param {Splice | undefined} first @param {Splice | undefined} next */
const join = (first, next) => (first && next ? { ...first, items: [...first.items, ...next.items] } : (first ?? next));

/**
 * The one frame that a view's pieces make, or null until the last has come.
 * @param {Record<string, any>} piece
 */
export function joinPieces({ more, ...piece }) {
  const first = piece.full ? null : held;
  const frame = first
    ? { ...first, ...piece, log: join(first.log, piece.log), chat: join(first.chat, piece.chat) }
    : piece;
  held = more ? frame : null;
  return more ? null : frame;
}
