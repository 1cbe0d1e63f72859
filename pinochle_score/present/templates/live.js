// Keeps the page up to date: asks once a second, and is sent the page only if it has changed.
"use strict";
const EVERY = 1000, PATIENCE = 3000; // milliseconds
const MISSES = 2; // One request may be lost on a good network.
let version = "", misses = 0, timer = 0, asking = null;

async function ask() {
  clearTimeout(timer);
  if (asking) asking.abort(); // It may date from before the phone slept.
  const mine = (asking = new AbortController());
  const deadline = setTimeout(() => mine.abort(), PATIENCE);
  const status = await refresh(mine.signal).catch(() => 0);
  clearTimeout(deadline);
  if (asking !== mine) return;
  misses = status === 200 || status === 304 ? 0 : misses + 1;
  const isStale = misses >= MISSES;
  document.body.classList.toggle("stale", isStale);
  document.getElementById("lost").hidden = !isStale || status === 404;
  document.getElementById("ended").hidden = !isStale || status !== 404;
  timer = setTimeout(ask, EVERY);
}

async function refresh(signal) {
  const headers = version ? { "If-None-Match": version } : {};
  const answer = await fetch(location.pathname, { headers, signal, cache: "no-store" });
  if (answer.status === 200) {
    show(new DOMParser().parseFromString(await answer.text(), "text/html"));
    version = answer.headers.get("ETag");
  }
  return answer.status;
}

function show(page) {
  document.title = page.title;
  const goBack = readersPlace(), wasTyping = document.activeElement.id === "find";
  for (const part of ["main", "#notice"]) {
    const old = document.querySelector(part), fresh = page.querySelector(part);
    if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  pickOut(wasTyping);
  goBack();
}

// Notes what is being read, and gives the function that brings it back to the same spot.
function readersPlace() {
  const parts = [...document.querySelectorAll("main [id]")];
  const top = (part) => part.getBoundingClientRect().top;
  const inView = parts.find((part) => part.getBoundingClientRect().bottom > 0);
  const wasAt = inView && top(inView);
  const scrolled = parts.map((part) => [part.id, part.scrollTop]);
  return () => {
    for (const [id, offset] of scrolled) {
      const part = document.getElementById(id);
      if (part && offset) part.scrollTop = offset;
    }
    const again = inView && document.getElementById(inView.id);
    if (again) scrollBy(0, top(again) - wasAt);
  };
}

document.addEventListener("visibilitychange", () => document.hidden || ask());
addEventListener("online", ask);
addEventListener("pageshow", ask); // on loading, and on coming back to the page
