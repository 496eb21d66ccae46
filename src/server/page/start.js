// A first scenario: from a few answers, a usage log or an example.
import {ask} from "./api.js";
import {button, el, field, say} from "./dom.js";
import {withProgress} from "./explore.js";
import {openText, state} from "./state.js";

/**
 * @typedef {{models: string[], usual_model: string, countries: string[],
 *   examples: {name: string, text: string}[]}} Session
 */

/**
 * The files among dropped entries, and in their folders.
 * @param {any[]} entries
 * @returns {Promise<File[]>}
 */
async function filesOf(entries) {
  const files = [];
  for (const entry of entries) {
    if (entry.isFile) files.push(await new Promise((resolve, reject) => entry.file(resolve, reject)));
    const reader = entry.isDirectory && entry.createReader();
    for (let more = reader; more;) {
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      files.push(...(await filesOf(batch)));
      more = batch.length > 0;
    }
  }
  return files;
}

/**
 * @param {string[]} codes
 */
function countryChoice(codes) {
  const names = new Intl.DisplayNames([state.language], {type: "region"});
  const own = navigator.language.split("-")[1];
  const choices = codes.map((code) => el("option", {value: code, selected: code === own}, names.of(code)));
  choices.sort((a, b) => a.text.localeCompare(b.text, state.language));
  return el("select", {name: "country"}, el("option", {value: ""}, say("Another")), ...choices);
}

/** @param {Session} session */
export function startPanel(session) {
  const status = el("div", {id: "start-status"});
  const uses = {
    chat: say("Chat"),
    "coding-agents": say("Coding agents"),
    rag: say("Answers from documents"),
    batch: say("Work that can wait"),
    "fine-tuning": say("Fine-tuning"),
  };
  /** @type {File[]} */
  let lastLog = [];
  /** @param {File[]} log */
  const take = (log) => begin((lastLog = log));
  /**
   * A box for what a log may not say. A change tries the last log again.
   * @param {string} id
   * @returns {HTMLInputElement}
   */
  const hint = (id) =>
    el("input", {type: "number", min: 1, "data-id": id, change: () => lastLog.length > 0 && begin(lastLog)});
  const [requestSize, days] = [hint("request-size"), hint("days")];

  /** @param {File[] | null} log */
  const begin = (log) =>
    withProgress(status, "init", async () => {
      const answers = new FormData(form);
      const files = (log || []).filter(
        (one) => (log && log.length === 1) || /\.(jsonl?|ndjson|csv|tsv)$/i.test(one.name),
      );
      if (log ? files.length === 0 : !answers.has("uses"))
        return [
          el(
            "p",
            {class: "problem", role: "alert"},
            log ? say("There is no log among those files.") : say("Choose at least one kind of work."),
          ),
        ];
      const texts = await Promise.all(files.map(async (one) => ({name: one.name, text: await one.text()})));
      const {text, notes} = await ask("init", {
        ...Object.fromEntries(answers),
        uses: log ? [] : answers.getAll("uses"),
        log: texts,
        request_size: requestSize.value,
        days: days.value,
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      });
      openText(text, notes);
      return [];
    });

  /** @type {HTMLFormElement} */
  const form = el(
    "form",
    {
      class: "box",
      submit: (event) => {
        event.preventDefault();
        begin(null);
      },
    },
    el("h2", {}, say("Describe your work")),
    el(
      "fieldset",
      {},
      el("legend", {}, say("What do you use it for?")),
      ...Object.entries(uses).map(([use, label]) =>
        el(
          "label",
          {class: "choice"},
          el("input", {type: "checkbox", name: "uses", value: use, checked: use === "chat"}),
          label,
        ),
      ),
    ),
    el(
      "div",
      {class: "pair"},
      field(say("How many people?"), el("input", {type: "number", name: "users", min: 1, max: 1000000, value: 1})),
      field(say("Country"), countryChoice(session.countries)),
      field(
        say("The open model to weigh"),
        el("input", {type: "search", name: "model", list: "models", placeholder: session.usual_model}),
      ),
      field(say("A card that you already have"), el("input", {type: "text", name: "own", placeholder: "2x3090"})),
    ),
    el("datalist", {id: "models"}, ...session.models.map((model) => el("option", {value: model}))),
    el(
      "label",
      {class: "choice"},
      el("input", {type: "checkbox", name: "on_site", value: "true"}),
      say("The work must stay on our own machines"),
    ),
    el("p", {}, el("button", {class: "primary", "data-id": "begin"}, say("Compare"))),
  );

  /** @param {boolean} isFolder */
  const chooser = (isFolder) =>
    el("input", {
      type: "file",
      multiple: true,
      webkitdirectory: isFolder,
      "data-id": isFolder ? "log-folder" : "log",
      change: (event) => {
        take([...event.target.files]);
        event.target.value = "";
      },
    });
  const drop = el(
    "div",
    {
      class: "box drop",
      dragover: (event) => event.preventDefault(),
      drop: async (event) => {
        event.preventDefault();
        const dropped = [...event.dataTransfer.files];
        const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
        take(entries.length > 0 ? await filesOf(entries) : dropped);
      },
    },
    el("h2", {}, say("Or drop in your usage")),
    el(
      "p",
      {class: "soft"},
      say(
        "A Claude Code or Codex folder, or an export from your provider. It stays on this machine, and no prompt is kept.",
      ),
    ),
    field(say("Files"), chooser(false)),
    field(say("A folder"), chooser(true)),
    field(say("Tokens in a usual request, if the export has only sums"), requestSize),
    field(say("Days that it covers, if it does not say"), days),
  );

  return el(
    "section",
    {class: "start"},
    el("h1", {}, say("Buy a machine, rent one, or pay for an API?")),
    status,
    el("div", {class: "pair"}, form, drop),
    el("h2", {}, say("Or start from an example")),
    el(
      "div",
      {class: "buttons"},
      ...session.examples.map((example, i) => button(`example ${i}`, example.name, () => openText(example.text))),
    ),
  );
}
