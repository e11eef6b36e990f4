// The panel in which a parent records names and lines in their own voice.

import { state } from "./connection.js";
import { byId, html } from "./dom.js";
import { tell } from "./notices.js";
import { say } from "./words.js";

const REFUSALS = { 413: "recorder-too-large", 422: "recorder-unusable", 507: "recorder-not-saved" };

const games = html("select", { id: "recorder-game", change: () => attempt(list) });
const rows = html("ol", { id: "recorder-rows" });
const news = html("p", { id: "recorder-news", class: "outcome", role: "alert" });
const limitsNote = html("p", {});
const dialog = html(
  "dialog",
  {
    id: "recorder",
    class: "panel",
    "aria-labelledby": "recorder-title",
    close: () => stop?.(false),
  },
  html(
    "form",
    {},
    html("h2", { id: "recorder-title", "data-say": "recorder" }),
    html(
      "div",
      { class: "scrolls" },
      limitsNote,
      html("label", { class: "row" }, html("span", { "data-say": "recorder-game" }), games),
      rows,
    ),
    html(
      "footer",
      {},
      news,
      html("button", { type: "button", "data-say": "recorder-close", click: () => dialog.close() }),
    ),
  ),
);
document.body.append(dialog);

let limits = { bytes: 0, seconds: 0 };
let stop = null; // while the microphone is on, this ends the recording, and keeps it or not
let audio = null;

class Refusal extends Error {}

const refusal = (key, cause = "") =>
  new Refusal(say(key, { cause, megabytes: limits.bytes / 1e6, seconds: limits.seconds }));

async function ask(method, path, words = "", body = undefined) {
  const query = new URLSearchParams({ game: games.value, words });
  const answer = await fetch(`${path}?${query}`, { method, body });
  if (!answer.ok) throw refusal(REFUSALS[answer.status] ?? "not-answering", await answer.text());
  return answer;
}

async function attempt(action) {
  tell("");
  try {
    await action();
  } catch (error) {
    tell(error instanceof Refusal ? error.message : say("not-answering"), { good: false });
  }
}

/** The focus stays on the same control of the same row, though the rows are made afresh. */
async function list() {
  const listing = await (await ask("GET", "voice")).json();
  const focused = document.activeElement?.id;
  limits = listing;
  limitsNote.textContent = refusal("recorder-intro").message;
  rows.replaceChildren(...listing.rows.map(row));
  if (focused) (byId(focused) ?? byId(focused.replace("remove", "hear")))?.focus();
}

async function hear(words) {
  audio ??= new AudioContext(); // A phone allows this only straight after a tap.
  const names = await (await ask("GET", "voice/clips", words)).json();
  if (!names.length) throw refusal("recorder-no-sound");
  let when = audio.currentTime;
  for (const name of names) {
    const clip = await fetch(`sounds/${encodeURIComponent(name)}?as=wav`); // Not all know Ogg.
    const buffer = await audio.decodeAudioData(await clip.arrayBuffer());
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    when = Math.max(when, audio.currentTime);
    source.start(when);
    when += buffer.duration;
  }
}

async function save(words, sound) {
  if (sound.size > limits.bytes) throw refusal("recorder-too-large");
  tell(say("recorder-saving"));
  await ask("PUT", "voice/recording", words, sound);
  await list();
  tell(say("recorder-saved"));
  await hear(words);
}

async function record(words, button) {
  audio ??= new AudioContext();
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
    throw refusal("recorder-no-microphone");
  });
  const recorder = new MediaRecorder(stream);
  const sound = new Promise((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });
  // Any other control would make the rows afresh, and take away the button that stops this.
  const others = [games, ...rows.querySelectorAll("button, input")].filter((n) => n !== button);
  for (const control of others) control.disabled = true;
  recorder.start();
  button.textContent = say("recorder-stop");
  button.classList.add("recording");
  tell(say("recorder-speak"));
  const keep = await new Promise((resolve) => {
    stop = resolve;
    setTimeout(resolve, dialog.open ? limits.seconds * 1000 : 0, dialog.open);
  });
  stop = null;
  recorder.stop();
  for (const control of others) control.disabled = false;
  for (const track of stream.getTracks()) track.stop();
  button.textContent = say("recorder-record");
  button.classList.remove("recording");
  if (keep) await save(words, await sound);
}

/** A browser lends its microphone only to a page on its own computer. A phone chooses a file. */
function row({ words, name, animal, recorded }, place) {
  const about = { "aria-describedby": `recorder-words-${place}` };
  const button = (key, click) =>
    html(
      "button",
      { type: "button", id: `recorder-${key}-${place}`, ...about, click },
      say(`recorder-${key}`),
    );
  const change = (method, path) => attempt(() => ask(method, path, words).then(list));
  const file = html("input", {
    type: "file",
    accept: "audio/*,.m4a,.opus,.flac,.webm",
    hidden: true,
    change: async () => {
      if (file.files.length) await attempt(() => save(words, file.files[0]));
      file.value = "";
    },
  });
  const keep = html("input", {
    type: "checkbox",
    id: `recorder-animal-${place}`,
    checked: animal,
    ...about,
    change: () => change(keep.checked ? "PUT" : "DELETE", "voice/animal"),
  });
  return html(
    "li",
    { class: recorded ? "recorded" : "" },
    html("bdi", { id: `recorder-words-${place}` }, words),
    recorded && html("small", {}, say("recorder-yours")),
    html(
      "div",
      {},
      !animal && button("hear", () => attempt(() => hear(words))),
      !!navigator.mediaDevices &&
        button("record", ({ target }) =>
          stop ? stop(true) : attempt(() => record(words, target)),
        ),
      button("upload", () => file.click()),
      recorded && button("remove", () => change("DELETE", "voice/recording")),
      file,
    ),
    name && html("label", {}, keep, " ", say("recorder-animal")),
  );
}

byId("show-recorder").addEventListener("click", () => {
  const option = ([name, { title }]) => html("option", { value: name }, title);
  games.replaceChildren(...Object.entries(state.games).map(option));
  games.value = state.scene.view.game;
  rows.replaceChildren();
  dialog.showModal();
  attempt(list);
});
