// The pads are plain forms. This sends them without a reload, keeps an entry that did not get
// through, shows what others enter, and adds up taps as they are made.
const $ = (selector) => document.querySelector(selector);
const STORE = `unsent ${location.pathname}`;
const TROUBLES = {
  404: "Sharing has stopped.", 410: "Sharing has stopped.", 413: "It is too long.",
  429: "Too much was sent at once. It is kept here to send again.",
};
let unsent = null, isSending = false, isBegun = false, sums = 0;

function keep(entry) {
  unsent = entry;
  try { sessionStorage.setItem(STORE, JSON.stringify(entry)); } catch {} // A phone may forbid it.
}

function show(answer) {
  $("main").replaceWith(parsed(answer).querySelector("main"));
  if (location.search) history.replaceState(null, "", location.pathname);
  isBegun = false;
  prepare();
  $("#spoken").textContent = $("#said")?.textContent ?? "";
  $("#wanted").focus({ preventScroll: true });
  scrollTo(0, 0);
}

// It goes with its key and its version, so that sending it twice does no harm.
async function send() {
  if (isSending || !unsent) return;
  isSending = $("main").inert = true;
  const slow = setTimeout(warn, LOST, 0);
  const answer = await request("./", { method: "POST", body: new URLSearchParams(unsent.fields) });
  clearTimeout(slow);
  isSending = false;
  if (answer.status !== 200) return warn(answer.status);
  keep(null);
  $("#unsent").hidden = true;
  show(answer);
}

function warn(status) {
  if (!unsent) return;
  $("#unsent span").textContent =
    TROUBLES[status] ?? "The computer did not answer. It is kept here to send again.";
  $("#unsent code").textContent = unsent.words;
  $("#unsent").hidden = false;
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (unsent || event.target.method !== "post") return;
  const fields = [...new FormData(event.target)], key = event.submitter;
  if (key?.name) fields.push([key.name, key.value]);
  const said = fields.filter(([name]) => /^(\d|line)/.test(name)).sort();
  keep({ fields, words: said.map(([, words]) => words).join(" ") });
  send();
});

document.addEventListener("click", ({ target }) => {
  if (target.id === "again") send();
  if (target.id === "drop") {
    keep(null);
    $("#unsent").hidden = true;
    $("main").inert = isBegun = false;
  }
  const other = target.closest(".one a"), chosen = $(".one :checked");
  if (other && chosen) other.search += `&${new URLSearchParams([[chosen.name, chosen.value]])}`;
  if (target.matches(".digits button")) {
    const box = $(".filling");
    box.value = target.value ? (box.value + target.value).slice(0, 6) : box.value.slice(0, -1);
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".box input")) return;
  $(".filling").classList.remove("filling");
  target.classList.add("filling");
});

document.addEventListener("input", async ({ target }) => {
  isBegun = isBegun || target.type === "text" || location.search.includes("ask=check");
  if (!target.matches(".counter input")) return;
  const mine = ++sums, worth = $("#worth");
  const answer = await request(`?${new URLSearchParams(new FormData(target.form))}`);
  if (mine !== sums) return;
  const sum = answer.status === 200 && parsed(answer).querySelector("#worth");
  worth.replaceChildren(...(sum ? sum.childNodes : ["The computer did not answer."]));
});

function prepare() {
  for (const box of document.querySelectorAll(".box input")) box.inputMode = "none";
  $(".box input")?.classList.add("filling");
  if ($(".digits")) $(".digits").hidden = false;
}

// Half-typed words stay with their own screen, and so are refused if the match has moved on.
async function look(control) {
  const screen = $(".screen"), query = new URLSearchParams(location.search);
  const stays = ["sheet", "check"].includes(query.get("ask"));
  const news = new URLSearchParams(stays ? query : "");
  news.set("since", screen.dataset.version);
  const answer = await request(`?${news}`, { headers: { "Live-Page": "1" } }, control);
  if (unsent && [200, 204].includes(answer.status)) send();
  else if (answer.status === 200 && screen.isConnected && !unsent && !isBegun) {
    show(answer);
    if (stays) history.replaceState(null, "", `?${query}`);
  }
  return answer.status;
}

prepare();
try { unsent = JSON.parse(sessionStorage.getItem(STORE)); } catch {}
if ("version" in $(".screen").dataset) {
  send();
  keepAsking(look);
}
