// How many cameras a call carries.
import { format, gettext, ngettext } from "../i18n.js";

/** @import {Part} from "./types" */

/** @param {Part | null | undefined} part */
export const isVoicesOnly = (part) => typeof part?.cameras === "number" && part.members.length > part.cameras;

/** Nothing where every seat of the table could have a camera. @param {Part} part @param {number} seats */
export function camerasSentence(part, seats) {
  const count = part.cameras;
  if (count === null || seats <= count) return "";
  if (count === 0) return gettext("Calls on this site carry voices only.");
  const sentence = isVoicesOnly(part)
    ? ngettext(
        "Voices only: more than %(count)s player is in the call. Cameras return when there are fewer.",
        "Voices only: more than %(count)s players are in the call. Cameras return when there are fewer.",
        count,
      )
    : ngettext(
        "The call carries up to %(count)s camera. With more players in it, everyone has voice only.",
        "The call carries up to %(count)s cameras. With more players in it, everyone has voice only.",
        count,
      );
  return format(sentence, { count });
}
