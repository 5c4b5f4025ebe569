// The switch that lets the bots speak aloud. What does the speaking is fetched only once it is on.
import { gettext } from "../../i18n.js";
import { storedCell } from "../cell.js";
import { toast } from "../notices.js";
import { store } from "../store.js";

export const voicesOn = storedCell("bot-voices", false);

const parts = () => Promise.all([import("../bot_voices.js"), import("../../speech.js")]);

store.subscribe(async (view, last) => {
  if (!voicesOn.value || !view?.table.online || !last || !view.roster.some(({ character }) => character)) return;
  const [{ speakForBots }] = await parts();
  speakForBots(view, last);
});

voicesOn.subscribe(async (on) => {
  const [{ hushBots }, { cancelSpeech, canSpeak }] = await parts();
  if (!on) {
    hushBots();
    cancelSpeech();
    return;
  }
  // A browser lists its voices a moment after it is first asked.
  setTimeout(() => {
    if (canSpeak.value || !voicesOn.value) return;
    voicesOn.set(false);
    toast(
      gettext("This device has no voice for this language. Install one in its speech settings, or use another."),
      "warning",
    );
  }, 1500);
});
