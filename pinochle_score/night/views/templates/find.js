// On an event's page: type your name once, and your card leads the page in every round.
// `key` is the player, once that is clear, and outlasts a new name. `whole` is their full name.
let me = { typed: "", whole: "", key: "", night: "" };
// A cookie, since unlike localStorage it is the same on every port.
try { me = { ...me, ...JSON.parse(decodeURIComponent(document.cookie.match(/\bpinochle-me=([^;]*)/)[1])) }; } catch {}

function remember(changes) {
  me = { ...me, ...changes };
  const value = encodeURIComponent(JSON.stringify({ ...me, typed: me.whole || me.typed }));
  document.cookie = `pinochle-me=${value}; path=/; max-age=31536000; samesite=strict`;
}

// A name's words, as any keyboard can type them.
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ħ: "h", æ: "ae", œ: "oe", ß: "ss", þ: "th" };
const wordsOf = (name) => name.normalize("NFKD").toLowerCase().replace(/[\p{M}ʼʻ]/gu, "")
  .replace(/./gu, (letter) => PLAIN[letter] || letter).match(/[\p{L}\p{N}\p{So}]+/gu) || [];
const bare = (name) => wordsOf(name).join("");
const fits = (name, typed) => Boolean(bare(typed)) &&
  wordsOf(name).some((_, n, words) => words.slice(n).join("").startsWith(bare(typed)));

// The rows that the words mean: by the first of these ways that finds any.
function meant(rows, typed) {
  const [first, second] = typed.split(/[+&,\/]| and /i);
  const ways = [
    ({ name }) => name.toLowerCase() === typed.normalize().trim().toLowerCase(),
    ({ name }) => bare(typed) && bare(name) === bare(typed),
    ({ name }) => fits(name, typed),
    (row) => second && fits(row.name, first) && fits(row.with, second),
  ];
  const found = ways.map((way) => rows.filter((row) => way(row.dataset))).find((some) => some.length);
  return found || (second === undefined ? [] : meant(rows, first));
}

function pickOut() {
  const box = document.getElementById("find");
  if (!box) return;
  const { night } = document.getElementById("heading").dataset;
  const rows = [...document.querySelectorAll(".people li")];
  // Somebody who is remembered is never taken for another with a name like theirs.
  const named = rows.filter(({ dataset }) => me.whole && bare(dataset.name) === bare(me.whole));
  const same = rows.filter(({ dataset }) => me.night === night && dataset.key === me.key);
  const found = same.length ? same : me.whole ? meant(named, me.whole) : meant(rows, me.typed);
  const mine = found.length === 1 ? found[0] : null;
  if (mine) {
    const { key, name } = mine.dataset, isRenamed = me.whole && me.whole !== name;
    remember({ key, night, whole: name, typed: isRenamed ? name : me.typed });
  } else if (me.key) remember({ key: "" }); // After an undo, the next to join would have it.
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
  offerReport(mine);
  countDown();
}

document.addEventListener("input", ({ target }) => {
  if (target.id !== "find") return;
  remember({ typed: target.value, whole: "", key: "" });
  pickOut();
});
document.addEventListener("click", ({ target }) => {
  const row = target.closest(".people li:not(.mine)");
  if (!row) return;
  remember({ typed: row.dataset.name, whole: row.dataset.name, key: "" });
  pickOut();
  scrollTo(0, 0);
});
pickOut();
