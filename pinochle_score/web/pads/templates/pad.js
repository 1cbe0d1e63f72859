// Nothing that a person did vanishes, and nothing stale looks current. One rule gives both:
//
//   What the computer drew is renewed as soon as the match changes. What a person did is held
//   until that person acts, or until the computer has said what became of it.
//
// The screen is a few parts, and the server draws them all afresh for every change. A part that
// takes input carries its `data-meaning`, a mark of what a tap there would do, and to which deal.
// `renew` treats every part alike:
//
//   The meaning is the same   It stays, taps and all, and is stamped with the new version.
//   It holds nothing          It is replaced.
//   It holds somebody's work  It stays, marked as behind, with its old version. The server refuses
//                             a tap there, in a warning that names the entry.
//
// Work is whatever is typed or tapped, a pad that was opened or a question that was raised
// (`data-chosen`), and a warning or an answer (`.held`), which outlasts a reload, and is marked as
// earlier once the match has moved on. A part that is replaced keeps its reader's place.
//
// An entry that is sent is work too. It waits in the outbox, through reloads and restarts, until the
// computer answers for it. Its `tap` makes it count once, and its version ties it to its match.
// Dropping it is one more thing to be answered for.
// When the computer does not answer, asking.js says so over the page, and no link is followed.
//
// Without this script the pads are plain forms, and the server's refusals alone keep the rule.
const $ = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const TROUBLES = {
  404: "This address is not in use. It is kept here.",
  410: "Sharing has stopped. It is sent when that starts again.",
  413: "It is too long.",
  429: "Too much was sent at once. It is kept here to send again.",
};
let outbox = [], sending = null;
let latest = null; // the page as the server last drew it
let acts = 0; // An answer that was asked for before the person last acted is out of date.

// What outlasts a reload. A phone may forbid it.

function store(name, value) {
  try { localStorage.setItem(`${name} ${location.pathname}`, JSON.stringify(value)); } catch {}
}

function stored(name) {
  try { return JSON.parse(localStorage.getItem(`${name} ${location.pathname}`)) ?? []; } catch { return []; }
}

// The parts

const isTouched = (part) => all("input:not([type=hidden])", part).some((input) =>
  input.type === "radio" ? input.checked !== input.defaultChecked : input.value !== input.defaultValue);
const holdsWork = (part) =>
  part.id === "say" ? Boolean(part.elements.line.value) : "chosen" in part.dataset || isTouched(part);

function restamp(part, fresh) {
  const stamps = all(".stamp", fresh);
  all(".stamp", part).forEach((stamp, n) => stamp.replaceWith(stamps[n].cloneNode(true)));
  part.dataset.meaning = fresh.dataset.meaning;
  markBehind(part, false);
}

function markBehind(part, isBehind) {
  if (part.classList.contains("behind") === isBehind) return;
  part.classList.toggle("behind");
  if (part.id !== "work") return;
  if (isBehind) part.prepend($("#outdated").content.cloneNode(true));
  else $(".outdated").remove();
}

// `used` is the id of the part that the person has just acted on, if they have.
function renew(part, fresh, used) {
  const isSame = "meaning" in part.dataset && part.dataset.meaning === fresh.dataset.meaning;
  const isHeld = !used && "meaning" in part.dataset && holdsWork(part);
  // The box is the same box whatever it means, and replacing it would close the keyboard.
  const isBox = part.id === "say";
  if (part.id !== used && (isSame || (isBox && !isHeld))) return restamp(part, fresh);
  if (isHeld) return markBehind(part, true);
  const copy = fresh.cloneNode(true);
  if (part.id === "said") copy.prepend(...all(".held", part));
  const scrolled = used ? [] : all(".scrolls", part).filter((box) => box.scrollTop);
  const places = scrolled.map((box) => [box.id, depthOf(box)]);
  if (!used) keepOpen(part, copy);
  part.replaceWith(copy);
  for (const [id, depth] of places) {
    const box = document.getElementById(id);
    box?.scrollBy(0, depth - depthOf(box));
  }
  if (copy.id === "work") prepare();
}

// How far a box is scrolled from its top. The sheet's own `scrollTop` counts from its foot.
const depthOf = (box) => box.scrollTop + (box.id === "sheet" ? box.scrollHeight - box.clientHeight : 0);

function hold() {
  const held = all("#said .held"), { version } = $(".screen").dataset;
  for (const one of held) one.classList.toggle("earlier", one.dataset.asOf !== version);
  store("held", held.map((one) => one.outerHTML));
}

function holdAgain() {
  const drawn = all("#said .held").map((one) => one.outerHTML);
  $("#said").insertAdjacentHTML("afterbegin", stored("held").filter((one) => !drawn.includes(one)).join(""));
  hold();
}

function show(page, used) {
  latest = page;
  for (const part of all(".screen > *")) renew(part, page.getElementById(part.id), used);
  Object.assign($(".screen").dataset, page.querySelector(".screen").dataset);
  $("#spoken").textContent = page.getElementById("said")?.textContent ?? "";
  hold();
  if (!used) return;
  $("#wanted").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function prepare() {
  for (const box of all(".box input")) box.inputMode = "none";
  $(".box input")?.classList.add("filling");
  for (const scripted of all(".digits, #copy")) scripted.hidden = false;
  nameTheSeats();
}

function nameTheSeats() {
  const boxes = all(".ring input");
  all(".pointer .key span").forEach((key, n) => { key.textContent = boxes[n].value.trim() || boxes[n].placeholder; });
}

function act() {
  acts++;
  for (const one of all("#said .held")) one.classList.remove("held");
  hold();
}

// Plain HTTP has no `navigator.clipboard`. The older command copies whatever is selected.
function copyTheMessage() {
  getSelection().selectAllChildren($("#message"));
  const isCopied = document.execCommand("copy");
  $("#copy small").textContent = $("#spoken").textContent = isCopied ? "Copied" : "Hold the text to copy";
}

// The outbox

function keep(entries) {
  outbox = entries;
  $("main").toggleAttribute("inert", outbox.some((entry) => !entry.isDropped));
  if (!outbox.length) $("#unsent").hidden = true;
  store("outbox", outbox);
}

async function send() {
  const entry = outbox[0];
  if (sending || !entry) return;
  const mine = (sending = new AbortController());
  const { tap, isDropped, words, fields } = entry;
  const place = new URLSearchParams($("#work").dataset.place);
  const body = new URLSearchParams([["tap", tap], ...(isDropped ? [["dropped", words], ...place] : fields)]);
  const slow = setTimeout(warn, LOST, 0);
  const answer = await request("./", { method: "POST", body }, mine);
  clearTimeout(slow);
  if (sending !== mine) return;
  sending = null;
  if (answer.status !== 200) return warn(answer.status);
  acts++;
  keep(outbox.slice(1));
  show(parsed(answer), isDropped ? null : entry.part);
  history.replaceState(null, "", addressOf($("#work").dataset.place));
  send();
}

function warn(status) {
  const entry = outbox[outbox.length - 1];
  if (!entry) return;
  $("#unsent b").textContent = entry.isDropped ? "Dropped." : "Not saved yet.";
  $("#unsent span").textContent = entry.isDropped
    ? "If the computer took it first, this page will say so."
    : TROUBLES[status] ?? "The computer did not answer. It is kept here to send again.";
  $("#unsent code").textContent = entry.words;
  $("#unsent .choices").hidden = Boolean(entry.isDropped);
  $("#unsent").hidden = false;
}

function drop() {
  sending?.abort();
  sending = null;
  keep(outbox.map((entry) => ({ ...entry, isDropped: true })));
  warn(0);
  send();
}

// The key is noted as it is tapped, since Safari before 15.4 gives no `event.submitter`.
let pressed = null;
document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target, key = pressed;
  pressed = null;
  if (form.method !== "post" || $("main").hasAttribute("inert")) return;
  const fields = [...new FormData(form)];
  if (key?.form === form && key.name) fields.push([key.name, key.value]);
  const said = fields.filter(([name]) => /^(\d|line)/.test(name)).sort();
  const words = said.map(([, value]) => value).filter(Boolean).join(" ").slice(0, 200);
  const tap = crypto.getRandomValues(new Uint32Array(3)).join("-");
  act();
  keep([...outbox, { tap, fields, words, part: form.closest(".screen > *").id }]);
  send();
});

// Links

const addressOf = (query) => (query ? `?${query}` : location.pathname);

function carrying(link) {
  const query = new URLSearchParams(location.search), url = new URL(link.href);
  const form = link.closest("form");
  // A choice that is still as it was drawn must not replace one that was made on an earlier pad.
  const untouched = all("[type=radio]:checked", form).filter((radio) => radio.defaultChecked);
  for (const [name, value] of new FormData(form)) {
    const isUntouched = untouched.some((radio) => radio.name === name);
    if (/^\d.*[^w]$/.test(name) && !isUntouched) query.set(name, value);
  }
  url.searchParams.forEach((value, name) => query.set(name, value));
  return `?${query}`;
}

async function go(url, remember) {
  $("main").toggleAttribute("inert", true);
  const answer = await opened(url);
  keep(outbox);
  if (!answer) return;
  const page = parsed(answer);
  if (!page.querySelector(".screen")) return location.assign(url);
  act();
  remember(url);
  show(page, "work");
}

addEventListener("popstate", () => go(location.href, () => {}));

document.addEventListener("click", (event) => {
  const { target } = event, link = target.closest("a[href]");
  pressed = target.closest("button");
  if (target.id === "again") send();
  if (target.id === "drop") drop();
  if (target.closest("#copy")) copyTheMessage();
  if (link) {
    event.preventDefault();
    go("carries" in link.dataset ? carrying(link) : link.href, (url) => history.pushState(null, "", url));
  }
  if (target.matches(".digits button")) {
    const box = $(".filling");
    box.value = target.value ? (box.value + target.value).slice(0, 6) : box.value.slice(0, -1);
  }
});

// Typing and counting

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".box input")) return;
  $(".filling").classList.remove("filling");
  target.classList.add("filling");
});

let sums = 0;
document.addEventListener("input", async ({ target }) => {
  const part = target.closest(".behind");
  if (part) renew(part, latest.getElementById(part.id), null); // It may hold nothing now.
  nameTheSeats();
  if (!target.matches(".counter input")) return;
  const mine = ++sums, worth = $("#worth");
  const answer = await request(`?${new URLSearchParams(new FormData(target.form))}`);
  if (mine !== sums) return;
  const sum = answer.status === 200 && parsed(answer).querySelector("#worth");
  worth.replaceChildren(...(sum ? sum.childNodes : ["The computer did not answer."]));
});

async function look(control) {
  const query = new URLSearchParams($("#work").dataset.place), actsBefore = acts;
  query.set("since", $(".screen").dataset.version);
  const answer = await request(`?${query}`, { headers: { "Live-Page": "1" } }, control);
  if (outbox.length) {
    if ([200, 204].includes(answer.status)) send();
  } else if (answer.status === 200 && acts === actsBefore) show(parsed(answer), null);
  return answer.status;
}

prepare();
if ("version" in $(".screen").dataset) {
  holdAgain();
  keep(stored("outbox"));
  send();
  keepAsking(look);
}
