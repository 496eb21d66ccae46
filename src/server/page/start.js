// A first scenario: from a few answers, a usage log or an example.
import {ask, asRefusal} from "./api.js";
import {isInBrowser} from "./desk.js";
import {button, controlLabels, el, field, inPageWords, say} from "./dom.js";
import {withProgress} from "./explore.js";
import {openChosen} from "./file.js";
import {openLink} from "./link.js";
import {openText, state} from "./state.js";

/**
 * @typedef {{models: string[], countries: string[], plans: {id: string, title: string}[], today: string,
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
  const labels = controlLabels();
  /** @type {File[]} */
  let lastLog = [];
  /**
   * A box for what one log does not say. It shows only when that log asks for it, and a change tries the log again.
   * @param {string} id
   * @param {string} label
   */
  const hint = (id, label) => {
    const box = el("input", {type: "number", min: 1, "data-id": id, change: () => void begin(lastLog)});
    return {box, label, row: Object.assign(field(label, box), {hidden: true})};
  };
  /** @type {{box: HTMLInputElement, label: string, row: HTMLElement}[]} */
  const hints = [hint("request-size", labels["request-size"]), hint("days", labels.period)];
  /** @param {string} message */
  const showHintsIn = (message) => {
    for (const {label, row} of hints) row.hidden = row.hidden && !message.includes(label);
  };
  /** @param {File[]} log */
  const take = (log) => {
    for (const {box, row} of hints) [box.value, row.hidden] = ["", true];
    begin((lastLog = log));
  };
  /** @param {() => Promise<void>} open */
  const showingFailure = (open) => withProgress(status, "init", () => open().then(() => []));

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
      const question = {
        ...Object.fromEntries(answers),
        uses: log ? [] : answers.getAll("uses"),
        requires: answers.getAll("requires"),
        compare: String(answers.get("compare"))
          .split(/;|, /)
          .map((one) => one.trim())
          .filter(Boolean),
        request_size: hints[0].box.value,
        days: hints[1].box.value,
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      };
      const found = await ask("init", question, files).catch((error) => {
        showHintsIn(asRefusal(error).message);
        throw error;
      });
      showHintsIn(inPageWords(found.log_notes.join(" ")));
      openText(found.text, {notes: found.notes, logNotes: found.log_notes});
      return [];
    });

  /**
   * @param {"api" | "own" | "compare" | "electricity"} name
   * @param {string} placeholder
   */
  const textField = (name, placeholder) =>
    field(labels[name], el("input", {type: "text", name, placeholder, "data-id": name}));
  const plans = session.plans.map(({id, title}) => el("option", {value: id}, title));
  const conditions = {
    "on-site": say("The work must stay on our own machines"),
    "eu-residency": say("The data must stay in the EU"),
  };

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
      field(labels.users, el("input", {type: "number", name: "users", min: 1, max: 1000000, value: 1})),
      field(labels.country, countryChoice(session.countries)),
      field(labels.plan, el("select", {name: "plan", "data-id": "plan"}, el("option", {value: ""}, "–"), ...plans)),
      textField("api", "claude-sonnet-5"),
      textField("own", "2x3090"),
      textField("compare", "mac studio, dgx spark, runpod"),
      field(labels.model, el("input", {type: "search", name: "model", list: "models", placeholder: say("The best")})),
      textField("electricity", state.language === "es" ? "0,20" : "0.20"),
    ),
    el("datalist", {id: "models"}, ...session.models.map((model) => el("option", {value: model}))),
    ...Object.entries(conditions).map(([value, label]) =>
      el("label", {class: "choice"}, el("input", {type: "checkbox", name: "requires", value}), label),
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
    el("h2", {}, labels.log),
    el(
      "p",
      {class: "soft"},
      say(
        "A Claude Code or Codex folder, or an export from your provider. It stays on this machine, and no prompt is kept.",
      ),
    ),
    field(say("Files"), chooser(false)),
    field(say("A folder"), chooser(true)),
    ...hints.map(({row}) => row),
  );
  const scenarioChooser = el("input", {
    type: "file",
    accept: ".yaml,.yml",
    "data-id": "open",
    change: ({target}) => showingFailure(() => openChosen(target.files[0]).finally(() => (target.value = ""))),
  });
  const linkBox = el("input", {
    type: "text",
    "data-id": "paste-link",
    change: ({target}) => target.value && showingFailure(() => openLink(target.value)),
  });

  return el(
    "section",
    {class: "start"},
    el("h1", {}, say("Buy a machine, rent one, or pay for an API?")),
    isInBrowser && el("p", {}, say("All is worked out in your browser. This page may not make any request at all.")),
    status,
    el("div", {class: "pair"}, form, drop),
    el("div", {class: "pair"}, field(say("Open a scenario"), scenarioChooser), field(say("Paste a link"), linkBox)),
    el("h2", {}, say("Or start from an example")),
    el(
      "div",
      {class: "buttons"},
      ...session.examples.map((example, i) => button(`example ${i}`, example.name, () => openText(example.text))),
    ),
  );
}
