// The page's own words, in the chosen language.

import { state, watch } from "./connection.js";
import { format, translatePage } from "./fluent.js";

export const canSay = (key) => key in state.words.messages;

export const say = (key, values) => format(state.words, key, values);

/** A plug-in's picture may have no translation, and then goes by its own name. */
export const pictureName = (picture) =>
  canSay(`picture-${picture}`) ? say(`picture-${picture}`) : picture;

export const seatName = (number) => state.names[number - 1];

watch(["words"], () => {
  translatePage(state.words);
  for (const label of document.querySelectorAll(".tool span[data-say]")) {
    label.parentElement.title = label.textContent;
  }
});
