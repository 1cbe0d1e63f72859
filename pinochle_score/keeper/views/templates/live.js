// Keeps the page up to date: asks once a second, and is sent the page only if it has changed.
let version = "";
let serverAhead = 0; // milliseconds, for a phone whose own clock is wrong

keepAsking(async (control) => {
  const headers = { "Live-Page": "1", ...(version && { "If-None-Match": version }) };
  const answer = await request(location.pathname, { headers }, control);
  const ahead = Date.parse(answer.headers?.get("Date")) + 500 - Date.now(); // It is in seconds.
  if (Math.abs(ahead - serverAhead) > 2000) serverAhead = ahead;
  if (answer.status === 200) {
    show(parsed(answer));
    version = answer.headers.get("ETag");
  }
  return answer.status;
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (!link) return;
  event.preventDefault();
  if (await opened(link.href)) location.assign(link.href);
});

function show(page) {
  document.title = page.title;
  const goBack = readersPlace();
  // A page that is laid out in parts, as it was before, keeps all but its news.
  const ids = (of, parts) => [...of.querySelectorAll(parts)].map((part) => `#${part.id}`);
  const isAsBefore = String(ids(page, "[data-part]")) === String(ids(document, "[data-part]"));
  const news = isAsBefore ? ids(page, "[data-part=news]") : [];
  for (const part of [...(news.length ? news : ["main"]), "#headline", "#notice"]) {
    const old = document.querySelector(part), fresh = page.querySelector(part);
    keepOpen(old, fresh);
    if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  pickOut();
  goBack();
}

// Notes what is being read, and gives the function that brings it back to the same spot.
function readersPlace() {
  const parts = [...document.querySelectorAll("main [id]")];
  const top = (part) => part.getBoundingClientRect().top;
  const isInView = (part) => part.getBoundingClientRect().bottom > 0;
  const typing = parts.find((part) => part.contains(document.activeElement) && part.matches("input, form"));
  const inView = typing && scrollY && isInView(typing) ? typing : parts.find(isInView);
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
