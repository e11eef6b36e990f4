// Fills in the Fluent messages that words.py sends. The pairing page uses this too.

/** A message with its variables filled in. */
export function format({ language, messages }, key, values = {}) {
  const fill = (piece) => {
    if (typeof piece === "string") return piece;
    const value = values[piece.variable];
    if (!piece.variants) return value;
    const plural = new Intl.PluralRules(language).select(Number(value));
    return (piece.variants[value] ?? piece.variants[plural] ?? piece.otherwise).map(fill).join("");
  };
  return (messages[key] ?? [key]).map(fill).join("");
}

/** An element names its text in `data-say`, and its label for screen readers in `data-label`. */
export function translatePage(words) {
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = format(words, element.dataset.say);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", format(words, element.dataset.label));
  }
}
