// The frame of the page: its bar, its tabs and its notices.
import {drawAnswer, drawVerdict} from "./answer.js";
import {ask, asRefusal} from "./api.js";
import {button, el, fill, say, usePhrases} from "./dom.js";
import {engine, refresh} from "./engine.js";
import {explorePanel} from "./explore.js";
import {file, hasUnsavedWork, lookAtDisk, save, settleWith, showDownloads} from "./file.js";
import {inputsPanel} from "./inputs.js";
import {optionsPanel} from "./options.js";
import {startPanel} from "./start.js";
import {on, remember, restore, setText, state, undo} from "./state.js";
import {describe, yamlPanel} from "./yaml.js";

function togglePin() {
  const {answer} = engine;
  const means = answer ? answer.options.filter((card) => card.cost).map((card) => [card.name, card.mean]) : [];
  state.pinned =
    state.pinned || !answer ? null : {text: state.text, means: Object.fromEntries(means), verdict: answer.verdict.lead};
  remember();
  refresh();
}

function isDark() {
  return state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** @param {() => void} draw */
function barButtons(draw) {
  const hasText = state.text !== "" && state.tab !== "start";
  /** @param {Partial<typeof state>} change */
  const set = (change) => {
    Object.assign(state, change);
    remember();
    draw();
  };
  return [
    hasText && button("undo", say("Undo"), undo, {disabled: state.history.length === 0}),
    hasText &&
      button("reset", say("Reset"), () => setText(state.original), {
        disabled: state.text === state.original || !state.original,
      }),
    hasText && button("pin", state.pinned ? say("Unpin") : say("Pin"), togglePin, {disabled: !engine.answer}),
    hasText && button("downloads", say("Download"), showDownloads),
    hasText &&
      button("save", hasUnsavedWork() ? say("Save") : say("Saved"), save, {
        class: "primary",
        disabled: !hasUnsavedWork(),
      }),
    !state.name &&
      state.text !== "" &&
      button("new", hasText ? say("New") : say("Back"), () => set({tab: hasText ? "start" : "decide"}), {
        class: "quiet",
      }),
    button(
      "language",
      state.language === "es" ? "English" : "Español",
      () => {
        set({language: state.language === "es" ? "en" : "es"});
        location.reload();
      },
      {class: "quiet"},
    ),
    button("theme", isDark() ? say("Light") : say("Dark"), () => set({theme: isDark() ? "light" : "dark"}), {
      class: "quiet",
    }),
  ];
}

/** @param {(tab: string) => void} goTo */
function notices(goTo) {
  const {conflict} = file;
  const problem = !file.trouble && state.tab !== "yaml" && engine.problems[0];
  /** @param {...import("./dom.js").Child} children */
  const notice = (...children) => el("div", {class: "notice buttons"}, ...children);
  return [
    file.trouble && notice(file.trouble),
    file.saveProblem && notice(say("It was not saved: {}", file.saveProblem)),
    conflict &&
      notice(
        say("{} has changed on disk, and so has the page.", conflict.name),
        button("take-disk", say("Take the file's"), () => settleWith(conflict, true)),
        button("keep-page", say("Keep the page's"), () => settleWith(conflict, false)),
      ),
    problem &&
      notice(
        describe(problem),
        button("to-yaml", say("Show the YAML"), () => goTo("yaml")),
      ),
  ];
}

/** @param {import("./start.js").Session} session */
function build(session) {
  const [inputs, options, explore, yaml] = [inputsPanel(), optionsPanel(), explorePanel(), yamlPanel()];
  const [bar, alerts, verdict, answer] = [
    el("div", {class: "buttons"}),
    el("div", {role: "alert"}),
    el("section", {class: "verdict", "aria-live": "polite"}),
    el("div", {class: "answer"}),
  ];
  const [name, tabs] = [el("span", {class: "soft"}), el("nav", {"aria-label": say("Views")})];
  const panels = {
    decide: el("section", {class: "decide"}, answer, inputs.element),
    options: options.element,
    explore: explore.element,
    yaml: yaml.element,
  };
  const labels = {decide: say("Decide"), options: say("The options"), explore: say("Explore"), yaml: "YAML"};
  const start = startPanel(session);
  const work = el("div", {}, verdict, tabs, ...Object.values(panels));
  fill(document.body, el("header", {}, el("strong", {}, "tco"), name, bar), el("main", {}, alerts, start, work));

  /** @param {string} tab */
  function goTo(tab) {
    state.tab = tab;
    remember();
    draw();
  }

  let shownAlerts = "";
  function drawFrame() {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    name.textContent = state.name;
    fill(bar, ...barButtons(drawFrame));
    // A screen reader would read the same notice out again.
    const current = el("div", {}, ...notices(goTo));
    if (current.textContent !== shownAlerts) fill(alerts, current);
    shownAlerts = current.textContent || "";
    work.hidden = state.text === "" || state.tab === "start";
    start.hidden = !work.hidden;
    fill(
      tabs,
      ...Object.entries(labels).map(([tab, label]) =>
        button(`tab ${tab}`, label, () => goTo(tab), {"aria-current": tab === state.tab && "page"}),
      ),
    );
    for (const [tab, panel] of Object.entries(panels)) panel.hidden = tab !== state.tab;
  }

  function draw() {
    drawFrame();
    drawVerdict(verdict);
    if (engine.answer) document.title = engine.answer.name;
    if (state.tab === "decide") drawAnswer(answer);
    if (state.tab === "options") options.draw();
    if (state.tab === "explore") explore.draw();
    if (state.tab === "yaml") yaml.draw();
  }

  // The answer comes first; the flips take longer, and wait for it.
  let textOfInputs = "";
  on("answer", () => {
    draw();
    inputs.element.hidden = !engine.answer;
    if (textOfInputs === state.text || engine.problems.length > 0) return;
    textOfInputs = state.text;
    inputs.update().then(explore.draw);
  });
  on("file", drawFrame);
  on("text", () => {
    explore.clear();
    drawFrame();
    if (state.tab === "yaml") yaml.draw();
  });
  draw();
}

async function main() {
  restore((await ask("workspace").catch(() => ({id: ""}))).id);
  document.documentElement.lang = state.language;
  const session = await ask("session").catch((error) => {
    file.trouble = asRefusal(error).message;
    return {phrases: {}, models: [], usual_model: "", countries: [], examples: []};
  });
  usePhrases(session.phrases);
  await lookAtDisk();
  build(session);
  refresh();
  setInterval(lookAtDisk, 1000);
  addEventListener("beforeunload", (event) => !remember() && hasUnsavedWork() && event.preventDefault());
  addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof HTMLTextAreaElement ||
      (event.target instanceof HTMLInputElement && event.target.type !== "range");
    if (!(event.ctrlKey || event.metaKey) || (event.key !== "s" && (event.key !== "z" || isTyping))) return;
    event.preventDefault();
    if (event.key === "z") undo();
    else save();
  });
}

main();
