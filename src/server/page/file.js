// The file on disk, and the downloads.
import {ask, asRefusal, post} from "./api.js";
import {button, el, field, say, showDialog} from "./dom.js";
import {finishEdits, refresh} from "./engine.js";
import {withProgress} from "./explore.js";
import {announce, openText, setText, state} from "./state.js";

/** @typedef {{name: string, text: string, stamp: string}} OnDisk */

export const file = {
  /** @type {OnDisk | null} A change on disk that meets one on the page. */
  conflict: null,
  /** Why the server or the file cannot be reached, or why it was not saved. */
  trouble: "",
  saveProblem: "",
};

export function hasUnsavedWork() {
  return state.text !== "" && (state.text !== state.original || state.stamp === "");
}

/**
 * @param {OnDisk} disk
 * @param {boolean} takesText
 */
export function settleWith(disk, takesText) {
  Object.assign(state, {name: disk.name, stamp: disk.stamp, original: disk.text});
  file.conflict = null;
  if (takesText) setText(disk.text, state.text !== "");
  announce("file");
}

/** @param {OnDisk} disk */
function notice(disk) {
  if (disk.stamp === state.stamp && disk.name === state.name) return;
  if (disk.stamp === "") {
    Object.assign(state, {name: disk.name, stamp: ""});
    announce("file");
  } else if (!hasUnsavedWork() || disk.text === state.text) {
    if (disk.name !== state.name) openText(disk.text);
    settleWith(disk, true);
  } else if (!file.conflict || file.conflict.stamp !== disk.stamp) {
    file.conflict = disk;
    announce("file");
  }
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
    const disk = await ask("save", {name, text: state.text, stamp: name === state.name ? state.stamp : ""});
    file.saveProblem = "";
    if (disk.is_saved) settleWith(disk, false);
    else notice(disk);
  } catch (error) {
    file.saveProblem = asRefusal(error).message;
  }
  ++saves;
  announce("file");
}

export async function save() {
  await finishEdits();
  if (!hasUnsavedWork()) return;
  if (state.name) return saveAs(state.name);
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

/**
 * @param {Blob} bytes
 * @param {string} name
 */
function handOver(bytes, name) {
  const address = URL.createObjectURL(bytes);
  el("a", {href: address, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

export function showDownloads() {
  const status = el("div", {id: "download"});
  /** @param {string} ending */
  const download = (ending) =>
    withProgress(status, "download", async () => {
      const bytes =
        ending === ".yaml" ? new Blob([state.text]) : await (await post("download", {text: state.text, ending})).blob();
      const name = (ending === ".yaml" ? "scenario" : "decision") + ending;
      handOver(bytes, name);
      return [el("p", {role: "status"}, say("{} is among your downloads.", name))];
    });
  const kinds = {
    ".pdf": say("The report, as PDF"),
    ".html": say("The report, as a web page"),
    ".xlsx": say("The workbook"),
    ".json": say("The record, for a later audit"),
    ".yaml": say("The scenario"),
  };
  showDialog(
    el("h2", {}, say("Download")),
    el(
      "div",
      {class: "found"},
      ...Object.entries(kinds).map(([ending, label]) => button(`download ${ending}`, label, () => download(ending))),
    ),
    status,
  );
}
