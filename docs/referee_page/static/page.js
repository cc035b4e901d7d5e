// Keeps the controls, the address and the answers in step. No rule of the game is here: Python
// writes every answer, as HTML in which all text has been escaped.
"use strict";

const $ = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const labels = () => JSON.parse(document.body.dataset.labels);
const PAGE = JSON.parse(document.body.dataset.page);
const TABS = all("[data-tab]").map((tab) => tab.dataset.tab);
// What each view depends on, besides the language and the rules.
const INPUTS = {
  search: ["q"],
  table: ["top", "hand", "more", "color", "penalty", "players"],
  account: ["account"],
};
const NO_FACTS = { color: "", penalty: "" };

const python = new Python(PAGE.runtime, () => {
  if (python.status === "loading") awaited = new WeakMap(); // A new worker has no requests.
  showStatus();
  showAnswers();
});
let state = Address.read();
let slot = "top"; // Where a tapped card goes.
// For each part of the page, the request whose reply it shows, and the one that it waits for.
const shown = new WeakMap();
let awaited = new WeakMap();

// The address

async function followAddress() {
  state = Address.read();
  if (!Object.hasOwn(PAGE.pages, state.lang)) state.lang = firstLanguage();
  if (!Object.hasOwn(PAGE.presets, state.edition)) state.edition = "";
  if (!TABS.includes(state.tab)) state.tab = "";
  slot = state.top ? "hand" : "top";
  await loadLanguage();
  $("q").value = state.q;
  $("account").value = state.account;
  const shared = all(".dispute").find((entry) => entry.dataset.dispute === state.dispute);
  for (let box = shared; box; box = box.parentElement.closest("details")) box.open = true;
  update();
  shared?.scrollIntoView();
}

function firstLanguage() {
  const served = document.documentElement.lang;
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].replace(/^(no|nn)$/, "nb"));
  return (served === "en" && spoken.find((lang) => Object.hasOwn(PAGE.pages, lang))) || served;
}

/** Take the body of that language's page, so that Python need not start again. */
async function loadLanguage() {
  const { lang } = state;
  if (lang === document.documentElement.lang) return;
  if (location.protocol === "file:") {
    return location.replace(PAGE.pages[lang] + new URL(Address.of(state)).hash);
  }
  const text = await fetch(PAGE.pages[lang])
    .then((response) => response.ok && response.text())
    .catch(() => null);
  if (lang !== state.lang) return;
  if (!text) {
    state.lang = document.documentElement.lang;
    return showStatus(labels().no_language);
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const id of ["q", "account"]) page.getElementById(id).value = $(id).value;
  keepingFocus(() => document.body.replaceWith(page.body));
  document.documentElement.lang = lang;
  document.title = page.title;
  adoptServed();
}

/** Note which parts came with the page, for the default rules. */
function adoptServed() {
  const served = { lang: document.documentElement.lang, edition: "", house: [] };
  shown.set($("picker"), JSON.stringify({ view: "picker", ...served }));
  adoptAnswers(document, served);
  showStatus();
}

function adoptAnswers(within, { lang, edition, house }) {
  for (const answer of all(".answer:not(:empty)", within)) {
    const { dispute } = answer.parentElement.dataset;
    shown.set(answer, JSON.stringify({ view: "dispute", lang, edition, house, dispute }));
  }
}

function update(changes = {}) {
  Object.assign(state, changes);
  showControls();
  showAnswers();
  showCards();
  history.replaceState(null, "", Address.of(state));
}

// Showing the state

function showStatus(problem) {
  const { status } = python;
  $("status").className = problem ? "failed" : status;
  $("status-text").textContent = problem ?? labels()[status] ?? "";
  $("retry").hidden = !["failed", "slow"].includes(status);
}

function showControls() {
  for (const name of TABS) {
    const chosen = name === (state.tab || TABS[0]);
    $(`tab-${name}`).setAttribute("aria-selected", chosen);
    $(`tab-${name}`).tabIndex = chosen ? 0 : -1;
    $(`panel-${name}`).hidden = !chosen;
  }
  $("lang").value = state.lang;
  $("edition").value = state.edition || PAGE.edition;
  $("house-count").textContent = state.house.length || "";
  $("more").checked = Boolean(state.more);
  const values = { ...editionValues(), ...Object.fromEntries(state.house.map((s) => s.split("="))) };
  for (const control of all("[data-option]")) {
    const value = values[control.dataset.option];
    if (control.type === "checkbox") control.checked = value === "true";
    else control.value = value === "none" && control.tagName === "INPUT" ? "" : value;
  }
}

const editionValues = () => PAGE.presets[state.edition || PAGE.edition];

function showCards() {
  $(`slot-${slot}`).checked = true;
  $("tap").textContent = labels()[`tap_${slot}`];
  offerFaces();
  keepingFocus(() => {
    $("held-top").replaceChildren(...(state.top ? [heldCard(state.top, "top", 0)] : []));
    $("held-hand").replaceChildren(...state.hand.map((card, i) => heldCard(card, "hand", i)));
  });
}

/** Offer the faces that can go where the next card goes, and keep the focus among them. */
function offerFaces() {
  const focused = document.activeElement;
  for (const face of all("[data-top-only]")) face.hidden = slot === "hand";
  if (focused.matches("[data-top-only][hidden]")) {
    (focused.parentElement.querySelector("button:not([hidden])") ?? $("slot-hand")).focus();
  }
}

function heldCard(card, where, place) {
  const face = all("[data-card]").find((each) => each.dataset.card === card)?.firstChild;
  const button = document.createElement("button");
  Object.assign(button, { id: `held-${where}-${place}`, type: "button" });
  Object.assign(button.dataset, { where, place });
  const name = face?.alt ?? card;
  button.setAttribute("aria-label", labels().remove.replace("{card}", () => name));
  button.append(face?.cloneNode(true) ?? card);
  const ruled = all("[data-ruled]").find((each) => each.dataset.ruled === card);
  if (ruled && where === "hand") {
    button.append(ruled.parentElement.querySelector(".sign").cloneNode(true));
  }
  return button;
}

/** Ask for whatever is in sight and out of date. */
function showAnswers() {
  const tab = state.tab || TABS[0];
  for (const box of all(".clash")) fill(box, "rules", state.house.length);
  if (tab === "question") {
    fill($("result-search"), "search", state.q);
    for (const entry of all(".dispute[open]")) {
      fill(entry.querySelector(".answer"), "dispute", true, { dispute: entry.dataset.dispute });
    }
  } else if (tab === "cards") {
    fill($("picker"), "picker", true);
    fill($("result-table"), "table", state.top && state.hand.length);
  } else {
    fill($("result-account"), "account", state.account);
  }
}

function fill(part, view, needed, more = {}) {
  if (!needed) return settle(part, null, "");
  const { lang, house } = state;
  // Only an account tells the default edition from none, since it may name its own.
  const edition = state.edition === PAGE.edition && view !== "account" ? "" : state.edition;
  const inputs = Object.fromEntries((INPUTS[view] ?? []).map((key) => [key, state[key]]));
  const request = { view, lang, edition, house, ...inputs, ...more };
  const key = JSON.stringify(request);
  if (shown.get(part) === key) return settle(part, key);

  part.setAttribute("aria-busy", python.alive);
  part.dataset.wait = labels()[python.alive ? "waiting" : "unavailable"];
  if (!python.alive || awaited.get(part) === key) return;
  awaited.set(part, key);
  python.ask(part, request, (reply) => {
    if (awaited.get(part) !== key) return;
    settle(part, key, reply?.html ?? "");
    if (!reply) part.append(faultNotice());
    if (view === "search") adoptAnswers(part, request);
    if (view === "picker" || view === "table") showCards();
    if (view in INPUTS) announce(reply?.spoken ?? labels().fault);
    if (part === document.activeElement) part.scrollIntoView({ block: "nearest" });
  });
}

function settle(part, key, html) {
  if (html !== undefined) keepingFocus(() => (part.innerHTML = html));
  shown.set(part, key);
  awaited.delete(part);
  part.removeAttribute("aria-busy");
}

function faultNotice() {
  const notice = document.createElement("p");
  return Object.assign(notice, { className: "problem", textContent: labels().fault });
}

function announce(text) {
  if (text) $("spoken").textContent = text;
}

function keepingFocus(change) {
  const { id } = document.activeElement;
  change();
  if (id && document.activeElement.id !== id) $(id)?.focus({ preventScroll: true });
}

// What people do

function tapCard(card) {
  if (slot === "hand") return update({ hand: [...state.hand, card] });
  slot = "hand";
  update({ top: card, ...NO_FACTS });
  announce(labels().tap_hand);
}

function removeCard({ where, place }) {
  slot = where;
  if (where === "top") update({ top: "", ...NO_FACTS });
  else update({ hand: state.hand.filter((_, i) => i !== Number(place)) });
  if (document.activeElement === document.body) $(`slot-${where}`).focus();
}

function setOption(control) {
  const key = control.dataset.option;
  const value = control.type === "checkbox" ? String(control.checked) : control.value || "none";
  const others = state.house.filter((change) => !change.startsWith(`${key}=`));
  update({ house: value === editionValues()[key] ? others : [...others, `${key}=${value}`] });
}

/** The link holds the rules and this one answer, and nothing typed in another tab. */
async function share(button) {
  const { lang, tab, edition, house } = state;
  const dispute = button.closest(".dispute")?.dataset.dispute;
  const inputs = dispute ? [] : INPUTS[button.closest(".result").id.replace("result-", "")];
  const own = Object.fromEntries(inputs.map((key) => [key, state[key]]));
  const url = Address.of({ lang, tab, edition, house, dispute, ...own });
  announce(await Address.share(url, button, labels()));
}

const CLICKS = {
  "[data-tab]": ({ dataset }) => update({ tab: dataset.tab }),
  "[data-card]": ({ dataset }) => tapCard(dataset.card),
  "[data-where]": ({ dataset }) => removeCard(dataset),
  ".held": (box) => $(box.id.replace("held", "slot")).click(),
  ".share": share,
  "#retry": () => python.start(),
  "#open-house": () => $("house").showModal(),
  "#close-house": () => $("house").close(),
  "#reset-house": () => update({ house: [] }),
  "#clear": () => {
    slot = "top";
    update({ top: "", hand: [], more: "", players: "", ...NO_FACTS });
  },
  "#example": () => {
    $("account").value = $("account").placeholder;
    $("account").form.requestSubmit();
  },
  ".dispute > summary": ({ parentElement: entry }) => {
    update({ dispute: entry.open ? "" : entry.dataset.dispute });
  },
};

const CHANGES = {
  "#lang": async ({ value }) => {
    state.lang = value;
    await loadLanguage();
    update();
  },
  "#edition": ({ value }) => {
    const own = Object.entries(PAGE.presets[value]).map((pair) => pair.join("="));
    update({ edition: value, house: state.house.filter((change) => !own.includes(change)) });
  },
  "[data-option]": setOption,
  "#more": ({ checked }) => update({ more: checked ? "yes" : "" }),
  "[name=slot]": ({ value }) => {
    slot = value;
    showCards();
  },
  "[name=suit]": ({ value }) => {
    for (const row of all("[data-suit]")) row.hidden = row.dataset.suit !== value;
  },
  "#result-table input[type=radio]": ({ name, value }) => update({ [name]: value }),
};

for (const [type, handlers] of [["click", CLICKS], ["change", CHANGES]]) {
  document.addEventListener(type, ({ target }) => {
    const selector = Object.keys(handlers).find((each) => target.closest(each));
    if (selector) handlers[selector](target.closest(selector));
  });
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { field } = event.target.dataset;
  update({ [field]: $(field).value.trimEnd(), dispute: "" });
  // This also puts a phone's keyboard away.
  if (state[field]) event.target.nextElementSibling.focus();
});

document.addEventListener("keydown", (event) => {
  const place = TABS.indexOf(event.target.dataset?.tab);
  const next = { ArrowRight: place + 1, ArrowLeft: place - 1, Home: 0, End: -1 }[event.key];
  if (place < 0 || next === undefined || event.altKey) return;
  event.preventDefault();
  update({ tab: TABS.at(next % TABS.length) });
  $(`tab-${state.tab}`).focus();
});

document.addEventListener("toggle", () => showAnswers(), true);
addEventListener("hashchange", followAddress);

adoptServed();
followAddress().then(() => python.start());
