// What the page knows. The scenario's text is the only model: every change is a new text.

let key = "";
const mostUndone = 50;

export const state = {
  text: "",
  /** As it was opened or last saved. */
  original: "",
  /** The file's name and stamp when it was read. */
  name: "",
  stamp: "",
  /** @type {string[]} */
  history: [],
  /** @type {{text: string, means: Record<string, number>, verdict: string} | null} */
  pinned: null,
  /** @type {string[]} The paths that have sliders. */
  sliders: [],
  /** @type {string[]} What was assumed in writing the scenario. */
  notes: [],
  tab: "decide",
  language: navigator.language.startsWith("es") ? "es" : "en",
  theme: "",
};

/**
 * Takes up where this tab, or else the last one on the same file, left off.
 * @param {string} workspace The server's id for the file.
 */
export function restore(workspace) {
  key = `tco ${workspace}`;
  try {
    Object.assign(state, JSON.parse(sessionStorage.getItem(key) || localStorage.getItem(key) || "{}"));
  } catch (error) {
    // A browser that keeps nothing starts afresh.
  }
}

/** Returns whether the browser has kept the state. */
export function remember() {
  for (const history of [state.history, []]) {
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify({...state, history}));
      return true;
    } catch (error) {
      // The history is the first thing to go when there is no room.
    }
  }
  return false;
}

/** @typedef {"text" | "answer" | "file"} Topic */
const changes = new EventTarget();

/**
 * @param {Topic} topic
 * @param {() => void} listener
 */
export function on(topic, listener) {
  changes.addEventListener(topic, listener);
}

/** @param {Topic} topic */
export function announce(topic) {
  if (topic !== "answer") remember();
  changes.dispatchEvent(new Event(topic));
}

/**
 * @param {string} text
 * @param {boolean} isNewStep False for a further keystroke, which is undone with the one before.
 */
export function setText(text, isNewStep = true) {
  if (text === state.text) return;
  if (isNewStep) state.history = [...state.history, state.text].slice(-mostUndone);
  state.text = text;
  announce("text");
}

export function undo() {
  const text = state.history.pop();
  if (text !== undefined) setText(text, false);
}

/**
 * Starts on another scenario.
 * @param {string} text
 * @param {string[]} notes
 */
export function openText(text, notes = []) {
  Object.assign(state, {original: text, pinned: null, sliders: [], notes, tab: "decide"});
  if (text === state.text) announce("text");
  else setText(text, state.text !== "");
}
