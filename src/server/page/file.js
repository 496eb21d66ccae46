// The file on disk, and the server's copy of what is not saved yet.
import {ask, asRefusal} from "./api.js";
import {isInBrowser} from "./desk.js";
import {el, field, handOver, say, showDialog} from "./dom.js";
import {finishEdits, refresh} from "./engine.js";
import {merged} from "./merge.js";
import {announce, keepUnder, on, openText, setText, state} from "./state.js";

/** @typedef {{name: string, text: string, stamp: string}} OnDisk */

export const file = {
  /** @type {OnDisk & {clashes: {ours: string, theirs: string}[]} | null} Lines that changed on disk and on the page. */
  conflict: null,
  /** Counts the changes to files that the scenario reads. */
  changesBeside: 0,
  /** Why the server or the file cannot be reached, or why it was not saved. */
  trouble: "",
  saveProblem: "",
};

export function hasUnsavedWork() {
  const isOnDisk = state.stamp !== "" && !state.isApart;
  return state.text !== "" && (state.text !== state.original || !isOnDisk);
}

/**
 * @param {OnDisk} disk
 * @param {string[]} texts What the page holds in turn. Undo goes back through them.
 */
export function settleWith(disk, ...texts) {
  Object.assign(state, {name: disk.name, stamp: disk.stamp, original: disk.text, isApart: false});
  file.conflict = null;
  for (const text of texts) setText(text);
  announce("file");
}

/** @param {OnDisk} disk */
function notice(disk) {
  if (state.isApart || (disk.stamp === state.stamp && disk.name === state.name)) return;
  if (disk.stamp === "") {
    Object.assign(state, {name: disk.name, stamp: ""});
    return announce("file");
  }
  if (!hasUnsavedWork() || disk.text === state.text) {
    if (disk.name !== state.name) openText(disk.text, {isApart: false});
    return settleWith(disk, disk.text);
  }
  const {text, clashes} = merged(state.original, state.text, disk.text);
  if (clashes.length === 0) return settleWith(disk, text);
  if (file.conflict && file.conflict.stamp === disk.stamp) return;
  file.conflict = {...disk, clashes};
  announce("file");
}

/** Counts the starts and the ends of saves, so it is odd during one. */
let saves = 0;

/** @param {string} trouble */
function setTrouble(trouble) {
  if (trouble === file.trouble) return;
  file.trouble = trouble;
  announce("file");
  if (!trouble) refresh();
}

export async function lookAtDisk() {
  const savesBefore = saves;
  try {
    const disk = await ask("disk");
    // An answer from before a save would undo it.
    if (saves === savesBefore && saves % 2 === 0) notice(disk);
    if (disk.changes_beside !== file.changesBeside) {
      file.changesBeside = disk.changes_beside;
      refresh();
    }
    setTrouble("");
  } catch (error) {
    const {status, message} = asRefusal(error);
    const cure = say("Your edits are kept in this browser; start tco serve again, and open its new address.");
    setTrouble(status === 0 ? `${message} ${cure}` : message);
  }
}

/** @param {string} name */
async function saveAs(name) {
  ++saves;
  try {
    const isOwnFile = name === state.name && !state.isApart;
    const disk = await ask("save", {name, text: state.text, stamp: isOwnFile ? state.stamp : ""});
    file.saveProblem = disk.is_saved || isOwnFile ? "" : say("There is already a file of that name.");
    if (disk.is_saved && !isOwnFile) keepUnder((await ask("workspace")).id);
    if (disk.is_saved) settleWith(disk);
    else notice(disk);
    // The file had changed in other lines, and the page now has both.
    if (!disk.is_saved && isOwnFile && !file.conflict) setTimeout(save);
  } catch (error) {
    file.saveProblem = asRefusal(error).message;
  }
  ++saves;
  announce("file");
}

export async function save() {
  await finishEdits();
  if (isInBrowser) {
    const name = state.isApart || !state.name ? "scenario.yaml" : state.name;
    handOver(new Blob([state.text]), name);
    return settleWith({name, text: state.text, stamp: "downloaded"});
  }
  if (!hasUnsavedWork()) return;
  if (state.name && !state.isApart) return saveAs(state.name);
  const name = el("input", {type: "text", value: "scenario.yaml", "data-id": "file-name"});
  const dialog = showDialog(
    el(
      "form",
      {
        submit: (event) => {
          event.preventDefault();
          dialog.close();
          saveAs(name.value.trim());
        },
      },
      field(say("The file's name"), name),
      el("p", {}, el("button", {class: "primary", "data-id": "save-as"}, say("Save"))),
    ),
  );
}

/** @param {File} chosen */
export async function openChosen(chosen) {
  const mostBytes = 1 << 20;
  if (chosen.size > mostBytes) throw new Error(say("That file is too large for a scenario."));
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const {text} = await ask("decode", {name: chosen.name, hex});
  openText(text);
  if (isInBrowser) settleWith({name: chosen.name, text, stamp: "opened"});
}

/** A failure shows as a lost server, and the browser has its own copy. */
function keepDraft() {
  const draft = hasUnsavedWork() ? JSON.stringify({...state, history: [], future: []}) : "";
  ask("draft", {draft}).catch(() => null);
}

on("text", keepDraft);
on("file", keepDraft);
