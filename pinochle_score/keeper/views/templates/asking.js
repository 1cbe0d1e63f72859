// Asking the server, and saying when it does not answer.
"use strict";
const EVERY = 1000; // milliseconds between two requests for news
const PATIENCE = 10000; // of silence. A slow answer that is still arriving is waited for.
const LOST = 3500, GONE = 60000; // with no answer, until the page says so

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

let silences = [];
function tell(trouble) {
  document.body.classList.toggle("stale", Boolean(trouble));
  for (const id of ["lost", "gone", "ended"]) document.getElementById(id).hidden = id !== trouble;
}

function heard() {
  silences.forEach(clearTimeout);
  silences = [setTimeout(tell, LOST, "lost"), setTimeout(tell, GONE, "gone")];
}

// Calls `look` once a second, and at once when a phone wakes. It gives the status of its request.
function keepAsking(look) {
  let timer = 0, asking = null, hasEnded = false;
  async function ask() {
    if (hasEnded) return;
    clearTimeout(timer);
    asking?.abort(); // It may date from before the phone slept.
    const mine = (asking = new AbortController());
    const status = await look(mine);
    if (asking !== mine) return;
    hasEnded = status === 404 || status === 410;
    if (hasEnded) {
      silences.forEach(clearTimeout);
      return tell("ended");
    }
    if (status && status < 400) {
      heard();
      tell("");
    }
    timer = setTimeout(ask, EVERY);
  }
  heard();
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  addEventListener("online", ask);
  addEventListener("pageshow", ask); // on loading, and on coming back to the page
}
