// The Signals panel: the raw signals, and the reason for each decision.

import { send, state, watch } from "./connection.js";
import { byId, clock, html, svg } from "./dom.js";
import { say } from "./words.js";

const CHART_MS = 125;
const [LEFT, WIDTH, ROW, HEIGHT] = [76, 320, 16, 10];

const panel = byId("builder");
const roomy = matchMedia("(width >= 1000px) and (orientation: landscape)");
let charted;

function show(open) {
  panel.hidden = !open;
  byId("show-signals").setAttribute("aria-expanded", open);
  drawLog();
}

/** An entry is an event, or a reason in words. */
function logLine([time, entry]) {
  const when = html("time", {}, clock(Math.max(0, time - state.began), 2));
  if (typeof entry === "string") return html("li", {}, when, html("span", {}, entry));
  const { event, view: _, ...fields } = entry;
  const details = Object.entries(fields).map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
  return html("li", { class: "event" }, when, html("span", {}, html("b", {}, event), ...details));
}

function drawLog() {
  if (!panel.hidden) byId("log").replaceChildren(...(state.log ?? []).map(logLine).reverse());
}

/** `columns` has a character for each 25 ms: 0, 1, or x where the line changed. */
function trace([name, columns], row) {
  const step = WIDTH / columns.length;
  const strokes = [...columns.matchAll(/0+|1+|x/g)].map(({ 0: run, index }) => {
    const x = LEFT + index * step;
    if (run === "x") return `M${x + step / 2} 0v${HEIGHT}`;
    return `M${x - step / 2} ${run[0] === "1" ? 0 : HEIGHT}h${(run.length + 1) * step}`;
  });
  return svg(
    "g",
    { transform: `translate(0 ${row * ROW + 3})`, "data-line": name, "data-level": columns.at(-1) },
    svg("text", { y: HEIGHT - 1 }, name),
    svg("path", { d: strokes.join("") }),
  );
}

byId("show-signals").addEventListener("click", () => show(panel.hidden));
setInterval(() => panel.hidden || document.hidden || send("chart"), CHART_MS);

// Whoever watches a replay or a real board is shown the panel while the window has room for it.
function showIfRoomy() {
  if (["replay", "mirror"].includes(state.mode)) show(roomy.matches);
}
watch(["mode"], showIfRoomy);
roomy.addEventListener("change", showIfRoomy);
watch(["log"], drawLog);
watch(["chart", "words"], () => {
  const wanted = JSON.stringify([state.chart, state.words.language]);
  if (!state.chart || wanted === charted) return;
  charted = wanted;
  byId("span").textContent = say("signals-span", state.chart);
  byId("chart").replaceChildren(...Object.entries(state.chart.lines).map(trace));
});
