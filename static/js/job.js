// Follows a background job. It starts by itself on the markup of `partials/job.html`.

const EVERY_MS = 400;

/** @typedef {{status: "waiting" | "running" | "done" | "failed", percent: number, error: string}} Job */

/**
 * Moves the bar until the job ends, and outlasts a lost connection. Gives null if the bar leaves the page first.
 * @param {string} url
 * @param {HTMLProgressElement} bar
 * @returns {Promise<Job | null>}
 */
export async function follow(url, bar) {
  while (bar.isConnected) {
    /** @type {Job | null} */
    const job = await fetch(url)
      .then((response) => response.json())
      .catch(() => null);
    if (job?.status === "done" || job?.status === "failed") return bar.isConnected ? job : null;
    if (job) bar.value = job.percent;
    await new Promise((resolve) => setTimeout(resolve, job ? EVERY_MS : 5 * EVERY_MS));
  }
  return null;
}

for (const part of document.querySelectorAll("[data-job]")) {
  const bar = part.querySelector("progress");
  if (!(part instanceof HTMLElement && bar)) continue;
  const { job = "", next } = part.dataset;
  follow(job, bar).then((ended) => ended && (next ? location.replace(next) : location.reload()));
}
