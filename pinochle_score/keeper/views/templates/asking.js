// What every live page does: it asks the server, says when that does not answer, and keeps open
// what its reader has opened.
"use strict";
const EVERY = 1000; // milliseconds between two requests for news
const PATIENCE = 10000; // of silence. A slow answer that is still arriving is waited for.
const LOST = 3500, GONE = 60000; // with no answer, until the page says so
const ENDINGS = { 404: "unknown", 410: "ended" }; // the notice for each way that sharing ends

// The answer, with its text. Its status is 0 if none came.
async function request(url, options = {}, control = new AbortController()) {
  let deadline = 0;
  const wait = () => {
    clearTimeout(deadline);
    deadline = setTimeout(() => control.abort(), PATIENCE);
  };
  try {
    wait();
    const answer = await fetch(url, { ...options, signal: control.signal, cache: "no-store" });
    if (answer.status in ENDINGS) return { status: answer.status, text: "" };
    const reader = answer.body?.getReader(), decoder = new TextDecoder();
    let text = "", part;
    while (reader && !(part = await reader.read()).done) {
      text += decoder.decode(part.value, { stream: true });
      wait();
      heard();
    }
    return { status: answer.status, headers: answer.headers, text };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(deadline);
  }
}

const parsed = (answer) => new DOMParser().parseFromString(answer.text, "text/html");

// Opens in a part that was drawn afresh whatever its reader had opened in the old one.
function keepOpen(old, fresh) {
  for (const { id } of old.querySelectorAll("details[id][open]")) {
    fresh.querySelector(`details#${id}`)?.setAttribute("open", "");
  }
}

// What is opened may lie outside the window, or under the notices. If it is too tall, its start shows.
document.addEventListener("click", ({ target }) => {
  const summary = target.closest("details:not([open]) > summary");
  if (!summary) return;
  requestAnimationFrame(() => {
    for (const part of [summary.parentElement, summary]) part.scrollIntoView({ block: "nearest" });
  });
});

let silences = [];
function tell(trouble) {
  document.body.classList.toggle("stale", Boolean(trouble));
  for (const id of ["lost", "gone", "ended", "unknown", "unopened"]) {
    document.getElementById(id).hidden = id !== trouble;
  }
}

let isAsking = false; // Only a page that keeps asking can take silence for trouble.
function heard() {
  silences.forEach(clearTimeout);
  if (isAsking) silences = [setTimeout(tell, LOST, "lost"), setTimeout(tell, GONE, "gone")];
}

// The answer at a link, or null once the page has said why there is none. A link is fetched before
// it is followed, since the browser's own error page would take away all that was on this one.
async function opened(url) {
  const slow = setTimeout(tell, LOST, "unopened");
  const answer = await request(url);
  clearTimeout(slow);
  tell(answer.status === 200 ? "" : ENDINGS[answer.status] ?? "unopened");
  return answer.status === 200 ? answer : null;
}

// Calls `look` once a second, and at once when a phone wakes. It gives the status of its request.
// It never gives up, since sharing comes back at the same address.
function keepAsking(look) {
  let timer = 0, asking = null;
  async function ask() {
    clearTimeout(timer);
    asking?.abort(); // It may date from before the phone slept.
    const mine = (asking = new AbortController());
    const status = await look(mine);
    if (asking !== mine) return;
    if (status in ENDINGS) {
      silences.forEach(clearTimeout);
      tell(ENDINGS[status]);
    } else if (status && status < 400) {
      heard();
      tell("");
    }
    timer = setTimeout(ask, EVERY);
  }
  isAsking = true;
  heard();
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  addEventListener("online", ask);
  addEventListener("pageshow", ask); // on loading, and on coming back to the page
}
