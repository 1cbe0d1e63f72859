// On an event's page: the round's clock, and the report of a table's totals.
function countDown() {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const left = Math.ceil(clock.dataset.ends - (Date.now() + serverAhead) / 1000);
  const seconds = String(left % 60).padStart(2, "0");
  clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${seconds} left` : "Time is up";
}
setInterval(countDown, 250);

// What has become of a report is the server's to say, and comes with the page. The phone holds only
// each player's draft: `ours` and `theirs` as typed, the `table` that they are for, and once it is
// sent, its `stage` and a `note`. A draft ends when the page shows that the server has it.
let drafts = {}, reporter = null;
try { drafts = JSON.parse(sessionStorage.getItem("drafts")) || {}; } catch {}

const draftOf = (who) => drafts[who.key] || { ours: "", theirs: "" };
const markOf = ({ table, ours, theirs }) => `${table.round} ${table.seating} ${Number(ours)} ${Number(theirs)}`;
const isSameTable = (one, other) => one?.round === other.round && one.seating === other.seating;
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function keepDraft(who, draft) {
  drafts[who.key] = draft;
  try { sessionStorage.setItem("drafts", JSON.stringify(drafts)); } catch {}
}

// Called with the chosen player's row, or null, whenever the page or the choice changes.
function offerReport(mine, night) {
  const form = document.getElementById("report");
  reporter = form && mine && {
    key: `${night} ${mine.dataset.key}`,
    name: mine.dataset.name,
    fates: [...mine.querySelectorAll(".fate")],
    tables: [...mine.querySelectorAll(".open")].map((one) =>
      ({ round: Number(one.value), seating: one.dataset.seating, label: one.textContent })),
  };
  if (form) drawReport();
}

function drawReport() {
  const form = document.getElementById("report"), said = document.getElementById("reported");
  form.hidden = !reporter?.tables.length;
  if (!reporter) return said.replaceChildren();
  if (isOnThePage(draftOf(reporter))) keepDraft(reporter, undefined);
  const draft = draftOf(reporter), { tables } = reporter;
  // Figures never pass to another table, and a choice between tables is never made for anyone.
  const isStranded = draft.table && !tables.some((one) => isSameTable(draft.table, one));
  const typed = isStranded || draft.stage === "sent" ? { ours: "", theirs: "" } : draft;
  const isPlain = tables.length === 1 && !typed.ours && !typed.theirs;
  document.getElementById("sender").textContent = reporter.name;
  form.querySelector("legend").hidden = tables.length === 1;
  redraw(document.getElementById("rounds"), tables.map((table, at) => {
    const label = element("label");
    label.append(element("input", { type: "radio", name: "round", value: at, required: true }), table.label);
    return label;
  }));
  form.querySelectorAll("[name=round]").forEach((choice, at) => {
    choice.checked = isPlain || isSameTable(typed.table, tables[at]);
  });
  for (const name of ["ours", "theirs"]) {
    if (form.elements[name].value !== typed[name]) form.elements[name].value = typed[name];
  }
  const own = draftLine(draft, isStranded);
  const isReplaced = (fate) => draft.stage === "sent" && fate.dataset.report.startsWith(`${draft.table.round} `);
  const fates = reporter.fates.filter((fate) => !isReplaced(fate)).map((fate) => fate.cloneNode(true));
  for (const fate of fates) fate.hidden = false;
  redraw(said, own ? [own, ...fates] : fates);
}

// What is unchanged is left alone, so that it keeps the focus and is not read out again.
function redraw(part, children) {
  const isSame = children.length === part.children.length && children.every((one, n) => one.isEqualNode(part.children[n]));
  if (!isSame) part.replaceChildren(...children);
}

const fatesNow = () => reporter.fates.map((fate) => fate.textContent).join();

// A receipt gives way to any later word from the page, and a report in doubt to its own figures.
function isOnThePage(draft) {
  if (draft.stage === "sent" && draft.fatesThen !== fatesNow()) return true;
  const isKnown = (fate) => fate.dataset.report === markOf(draft) && fate.textContent !== draft.failedBefore;
  return Boolean(draft.stage) && reporter.fates.some(isKnown);
}

// The line that says what only this phone knows, if there is anything to say.
function draftLine({ table, ours, theirs, stage, note, status }, isStranded) {
  const line = (kind, heading, text) => {
    const made = element("p", { className: `fate ${kind}` });
    made.append(element("b", { textContent: heading }), ` ${text}`);
    return made;
  };
  const figures = `${table?.label}: ours ${ours || "–"}, theirs ${theirs || "–"}.`;
  if (stage === "sent") return line(status, ...note.match(/^(.*?\.) (.*)/).slice(1));
  if (stage === "sending") return line("", "Sending…", figures);
  if (stage === "refused") return line("unsent", "Not taken", `${figures} ${note}`);
  if (stage === "waiting") return line("unsent", "Not known to have arrived", `${figures} This page keeps trying.`);
  if (isStranded && (ours || theirs)) return line("", "Not sent", `${figures} The desk has since closed or reseated that table.`);
  return null;
}

// The draft that the form holds.
function typedIn(form) {
  const table = reporter.tables[form.querySelector("[name=round]:checked")?.value];
  return { table, ours: form.elements.ours.value, theirs: form.elements.theirs.value };
}

// Sending twice does no harm, and the server takes a report only for the seats that it names.
let isSending = false;
async function sendDraft() {
  const who = reporter, draft = who && draftOf(who);
  if (isSending || !["sending", "waiting"].includes(draft?.stage)) return;
  const { table: { round, seating }, ours, theirs } = draft, fatesThen = fatesNow();
  const body = JSON.stringify({ player: who.name, round, seating, ours: Number(ours), theirs: Number(theirs) });
  isSending = true;
  const answer = await request("reports", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  isSending = false;
  if (draftOf(who) !== draft) return; // Its player has typed on, or the page has shown it.
  let reply = {};
  try { reply = JSON.parse(answer.text); } catch {}
  if (reply.note) keepDraft(who, { ...draft, stage: "sent", note: reply.note, status: reply.status, fatesThen });
  else if (reply.error && answer.status < 500) keepDraft(who, { ...draft, stage: "refused", note: reply.error.reason });
  else keepDraft(who, { ...draft, stage: "waiting" });
  if (reporter) drawReport();
}
setInterval(sendDraft, 2 * EVERY);

document.addEventListener("input", ({ target }) => {
  if (target.form?.id !== "report") return;
  const draft = typedIn(target.form), hasChosen = reporter.tables.length > 1;
  keepDraft(reporter, draft.ours || draft.theirs || hasChosen ? draft : undefined);
  drawReport();
});
document.addEventListener("submit", (event) => {
  if (event.target.id !== "report") return;
  event.preventDefault();
  const draft = typedIn(event.target);
  if (!draft.table) return;
  // The same figures may have been sent before and set aside. That line is no news of these.
  const failedBefore = reporter.fates.find((fate) => fate.matches(".dropped, .overruled") && fate.dataset.report === markOf(draft));
  keepDraft(reporter, { ...draft, stage: "sending", failedBefore: failedBefore?.textContent });
  document.activeElement.blur(); // The keyboard would hide the answer.
  sendDraft();
  drawReport();
  document.getElementById("reported").scrollIntoView({ block: "nearest" });
});
