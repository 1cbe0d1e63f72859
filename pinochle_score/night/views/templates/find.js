// On an event's page: type your name once, and your card leads the page in every round.
// `typed` is matched afresh whenever the page changes. `whole`, `key` and `night` say whom it last
// found, so that a new name is followed, and a stranger with a name like theirs is not.
let me = { typed: "", whole: "", key: "", night: "" };
// A cookie, since unlike localStorage it is the same on every port.
try { me = { ...me, ...JSON.parse(decodeURIComponent(document.cookie.match(/\bpinochle-me=([^;]*)/)[1])) }; } catch {}

function remember(changes) {
  me = { ...me, ...changes };
  const value = encodeURIComponent(JSON.stringify(me));
  document.cookie = `pinochle-me=${value}; path=/; max-age=31536000; samesite=strict`;
}

// A name's words, as any keyboard can type them.
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ħ: "h", æ: "ae", œ: "oe", ß: "ss", þ: "th" };
const wordsOf = (name) => name.normalize("NFKD").toLowerCase().replace(/[\p{M}ʼʻ]/gu, "")
  .replace(/./gu, (letter) => PLAIN[letter] || letter).match(/[\p{L}\p{N}\p{So}]+/gu) || [];
const bare = (name) => wordsOf(name).join("");
const inAnyOrder = (name) => wordsOf(name).sort().join(" ");
const MOST_OFFERED = 4; // other names, beside a card

// Whether what was typed starts the name at some word, or each typed word starts a different one.
function fits(name, typed) {
  const words = wordsOf(name), parts = wordsOf(typed).sort((a, b) => b.length - a.length);
  if (!parts.length) return false;
  if (words.some((_, n) => words.slice(n).join("").startsWith(bare(typed)))) return true;
  for (const part of parts) {
    const at = words.findIndex((word) => word.startsWith(part));
    if (at < 0) return false;
    words.splice(at, 1);
  }
  return true;
}

const isWholeName = (name, typed) => Boolean(bare(typed)) && (bare(name) === bare(typed) || inAnyOrder(name) === inAnyOrder(typed));

// The rows that the words could mean, in groups from the likeliest down.
function meant(rows, typed) {
  const [first, second] = typed.split(/[+&,\/]| and /i);
  const ways = [
    ({ name }) => name.toLowerCase() === typed.normalize().trim().toLowerCase(),
    ({ name }) => bare(typed) && bare(name) === bare(typed),
    ({ name }) => isWholeName(name, typed),
    ({ name }) => fits(name, typed),
    (row) => second && fits(row.name, first) && fits(row.with, second),
  ];
  const groups = ways.map((way) => rows.filter((row) => way(row.dataset))).filter((some) => some.length);
  return groups.length || second === undefined ? groups : meant(rows, first);
}

// The same, with what the phone remembers.
function meantByMe(rows, night) {
  const groups = meant(rows, me.typed), best = groups[0] || [];
  const same = rows.find(({ dataset }) => me.night === night && dataset.key === me.key);
  if (same && same.dataset.name !== me.whole && !best.includes(same)) {
    remember({ typed: same.dataset.name });
    return meant(rows, me.typed);
  }
  const isWelcome = ({ dataset: { name } }) => isWholeName(name, me.whole) || isWholeName(name, me.typed);
  return !me.whole || same || best.some(isWelcome) ? groups : [];
}

function pickOut() {
  const box = document.getElementById("find");
  if (!box) return;
  const { night } = document.getElementById("heading").dataset;
  const rows = [...document.querySelectorAll(".people li")];
  const [found = [], ...lessLikely] = meantByMe(rows, night);
  const mine = found.length === 1 ? found[0] : null;
  if (mine) remember({ key: mine.dataset.key, night, whole: mine.dataset.name });
  else if (me.key) remember({ key: "" }); // After an undo, the next to join would have it.
  offerOthers([...new Set(lessLikely.flat())].filter((row) => !found.includes(row)));
  for (const row of rows) {
    row.classList.toggle("mine", row === mine);
    row.hidden = found.length > 0 && !found.includes(row);
  }
  for (const row of document.querySelectorAll("[data-entrant]")) {
    row.classList.toggle("mine", row.dataset.entrant === mine?.dataset.key.split(".")[0]);
  }
  document.getElementById("everyone").classList.toggle("chosen", Boolean(mine));
  const note = document.getElementById("found");
  note.hidden = Boolean(mine) || !me.typed.trim();
  note.textContent = found.length ? "Tap your name, or type more of it."
    : `Nobody here is called “${me.typed.trim()}”. Tap your name below, or ask at the desk.`;
  box.hidden = false;
  if (box.value !== me.typed) box.value = me.typed;
  offerReport(mine, night);
  countDown();
}

function offerOthers(rows) {
  const others = document.getElementById("others");
  others.hidden = !rows.length;
  redraw(others, [element("span", { textContent: "Or are you" }), ...rows.slice(0, MOST_OFFERED).map(({ dataset: { name } }) =>
    element("button", { value: name, textContent: name }))]);
}

document.addEventListener("input", ({ target }) => {
  if (target.id !== "find") return;
  remember({ typed: target.value, whole: "", key: "" });
  pickOut();
});
document.addEventListener("click", ({ target }) => {
  const name = target.closest(".people li:not(.mine)")?.dataset.name || target.closest("#others button")?.value;
  if (!name) return;
  remember({ typed: name, whole: name, key: "" });
  pickOut();
  scrollTo(0, 0);
});
pickOut();
