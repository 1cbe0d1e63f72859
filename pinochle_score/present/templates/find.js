// On an event's page: type your name once, and your table leads the list in every round.
let wanted = "";
try { wanted = localStorage.getItem("name") || ""; } catch {} // A phone may forbid it.

function pickOut(hadFocus) {
  const box = document.getElementById("find");
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const fits = (row) => plain(row.dataset.name).split(/[ +]/).some((_, n, words) =>
    words.slice(n).join(" ").startsWith(plain(wanted)));
  const rows = [...document.querySelectorAll("[data-name]")];
  const isKnown = Boolean(plain(wanted)) && rows.some(fits);
  for (const row of rows) {
    row.classList.toggle("mine", isKnown && fits(row));
    if (row.matches("li")) row.hidden = isKnown && !fits(row);
  }
  if (!box) return;
  box.hidden = false;
  if (box.value !== wanted) box.value = wanted;
  if (hadFocus) box.focus({ preventScroll: true });
}

document.addEventListener("input", (event) => {
  wanted = event.target.value;
  try { localStorage.setItem("name", wanted); } catch {}
  pickOut();
});
pickOut();
