// The verdict, the cards and the charts.
import {ask, asRefusal} from "./api.js";
import {button, el, fill, fromServer, inPageWords, say, showDialog} from "./dom.js";
import {engine} from "./engine.js";
import {state} from "./state.js";

/**
 * Makes each source that is a web address a link.
 * @param {HTMLElement} postings
 */
function withLinks(postings) {
  for (const cell of postings.querySelectorAll("tr.note td")) {
    const pieces = (cell.textContent || "").split(/(https:\/\/\S+)/);
    const link = (/** @type {string} */ href) => el("a", {href, target: "_blank", rel: "noreferrer"}, href);
    fill(cell, ...pieces.map((piece, i) => (i % 2 === 1 ? link(piece) : piece)));
  }
  return postings;
}

/**
 * @param {number} option
 * @param {string} line Empty for all of them.
 */
async function showPostings(option, line) {
  try {
    showDialog(withLinks(fromServer((await ask("postings", {text: state.text, option, line})).html)));
  } catch (error) {
    if (!asRefusal(error).isCancelled) showDialog(el("p", {class: "problem"}, asRefusal(error).message));
  }
}

/** @param {import("./engine.js").Card} card */
function cardOf(card) {
  return el(
    "button",
    {
      type: "button",
      class: `card colour-${card.colour}${card.is_best ? " best" : ""}`,
      "data-id": `card ${card.name}`,
      "data-mean": card.mean || 0,
      click: () => showPostings(card.index, ""),
    },
    card.is_today && el("span", {class: "change"}, say("What you have now")),
    el("strong", {}, card.title),
    el("span", {class: "cost"}, card.cost),
    card.change && el("span", {class: "change"}, card.change),
    el("span", {class: "soft"}, card.makeup),
    ...(card.details || []).map((detail) => el("span", {class: "soft"}, detail)),
  );
}

/**
 * The figures of the month under the pointer, or of the one that the arrow keys have come to.
 * @param {HTMLElement} figure
 */
function addHovering(figure) {
  const tip = el("output", {class: "tip", hidden: true});
  const stepsOf = () => [...figure.querySelectorAll(".step")].filter((step) => step.getBoundingClientRect().width > 0);
  /** @param {Element | undefined} chosen */
  const show = (chosen) => {
    for (const step of figure.querySelectorAll(".step")) step.classList.toggle("chosen", step === chosen);
    tip.hidden = !chosen;
    if (!chosen) return;
    tip.textContent = chosen.getAttribute("data-figures");
    const x = chosen.getBoundingClientRect().left - figure.getBoundingClientRect().left;
    tip.style.left = `${Math.max(0, x > figure.clientWidth / 2 ? x - tip.offsetWidth - 8 : x + 24)}px`;
  };
  figure.tabIndex = 0;
  figure.append(tip);
  for (const name of ["pointermove", "pointerdown"])
    figure.addEventListener(name, (event) => show(stepsOf().find((step) => step === event.target)));
  // A finger leaves as it lifts, and its figures must stay.
  figure.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && show(undefined));
  figure.addEventListener("blur", () => show(undefined));
  figure.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    const steps = stepsOf();
    const next = steps.findIndex((step) => step.classList.contains("chosen")) + (event.key === "ArrowLeft" ? -1 : 1);
    show(steps[(next + steps.length) % steps.length]);
  });
}

/** @param {string} html */
function chartsOf(html) {
  const charts = fromServer(html);
  charts.querySelectorAll("figure").forEach(addHovering);
  for (const row of charts.querySelectorAll("tr[data-key]")) {
    const key = row.getAttribute("data-key") || "";
    const cell = row.children[1];
    fill(
      cell,
      button(
        `line ${key}`,
        cell.textContent || "",
        () => showPostings(parseInt(key), key.slice(key.indexOf(" ") + 1)),
        {class: "link"},
      ),
    );
  }
  return charts;
}

/**
 * @param {string} title
 * @param {string[]} items
 */
function folded(title, items) {
  return (
    items.length > 0 &&
    el(
      "details",
      {"data-id": `folded ${title}`},
      el("summary", {}, `${title} (${items.length})`),
      el("ul", {}, ...items.map((item) => el("li", {}, inPageWords(item)))),
    )
  );
}

/** @param {HTMLElement} holder */
export function drawVerdict(holder) {
  const {answer, isBusy} = engine;
  holder.classList.toggle("outdated", engine.problems.length > 0);
  holder.setAttribute("aria-busy", String(isBusy));
  if (!answer)
    return fill(
      holder,
      el("h1", {}, engine.problems.length > 0 ? say("There is no answer yet.") : say("Working it out…")),
    );
  const changes = answer.options
    .filter((card) => card.change && card.colour !== null)
    .map((card) => `${card.title}: ${card.change}`);
  holder.classList.toggle("pinned", state.pinned !== null);
  const futures = answer.trials.toLocaleString(state.language);
  // Where the verdict has said it, it is hidden but keeps its room, so that the tabs do not move under the pointer.
  const isRepeat = !isBusy && answer.verdict.detail.includes(` ${futures} `);
  const firmness = isBusy || isRepeat ? say("From {} futures; firming up…", futures) : say("From {} futures.", futures);
  fill(
    holder,
    el("p", {class: "soft"}, `${answer.name} · ${answer.terms}`),
    el("h1", {}, answer.verdict.lead),
    el(
      "p",
      {},
      answer.verdict.detail,
      " ",
      el("span", {class: isRepeat ? "firmness repeat" : "soft firmness"}, firmness),
    ),
    state.logNotes.length > 0 && el("p", {class: "note"}, inPageWords(state.logNotes.join(" "))),
    state.pinned && el("p", {class: "change"}, say("Pinned: {}", state.pinned.verdict)),
    changes.length > 0 && el("p", {class: "change"}, changes.join(" · ")),
  );
}

/** @param {HTMLElement} holder */
export function drawAnswer(holder) {
  const {answer} = engine;
  holder.classList.toggle("outdated", engine.problems.length > 0);
  if (!answer) return fill(holder);
  const ruledOut = answer.options.filter((card) => card.reason).map((card) => `${card.title}: ${card.reason}`);
  const cards = answer.options.filter((card) => card.colour !== null);
  fill(
    holder,
    el("div", {class: "cards"}, ...cards.map(cardOf)),
    ...(cards.length > 0 ? answer.notes : ruledOut).map((note) => el("p", {class: "note"}, inPageWords(note))),
    chartsOf(answer.charts_html),
    folded(say("Ruled out"), ruledOut),
    folded(say("Cautions"), answer.cautions),
    folded(
      say("What was assumed at the start"),
      state.notes.filter((note) => !state.logNotes.includes(note)),
    ),
  );
}
