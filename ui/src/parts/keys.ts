import type { KeyboardEvent } from "react";

// WebKit ends a composition before it reports the key that ended it, and marks that key only with this code.
const COMPOSING = 229;

/**
 * While a word is being composed, keys belong to the input method: Enter picks the word, Escape drops it, and the
 * arrows move among the candidates. This keeps them from every handler on the page, those of libraries included, so
 * it must be called before anything else listens.
 */
export function leaveComposingKeysAlone(page: EventTarget) {
  page.addEventListener(
    "keydown",
    (event) => {
      const { isComposing, keyCode } = event as globalThis.KeyboardEvent;
      if (isComposing || keyCode === COMPOSING) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/** Enter by itself. Shift with Enter starts a new line. */
export const isPlainEnter = (event: Pick<KeyboardEvent, "key" | "shiftKey">) =>
  event.key === "Enter" && !event.shiftKey;

/** Whether this is Enter by itself, which is then kept from starting a new line. */
export function takesEnter(event: KeyboardEvent): boolean {
  if (isPlainEnter(event)) event.preventDefault();
  return isPlainEnter(event);
}
