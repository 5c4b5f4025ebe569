// A list that stays at its newest line unless the reader has scrolled back.
import { html, useLayoutEffect, useRef } from "../ui.js";

/** @import {Children} from "../ui.js" */

const NEAR_END_PX = 48;

/** @param {{label: string, live?: boolean, children?: Children}} props */
export function Feed({ label, live = false, children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const lastTop = useRef(0);
  const follow = () => {
    if (following.current && element.current) element.current.scrollTop = element.current.scrollHeight;
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const onScroll = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget: list }) => {
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
    if (atEnd || list.scrollTop < lastTop.current) following.current = atEnd;
    lastTop.current = list.scrollTop;
  };
  return html`
    <div ref=${element} class="feed" role=${live ? "log" : "region"} aria-label=${label} tabindex="0" onScroll=${onScroll}>
      ${children}
    </div>
  `;
}
