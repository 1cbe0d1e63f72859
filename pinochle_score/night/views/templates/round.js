// On an event's page: the round's clock, and the report of a table's totals.
function countDown() {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const left = Math.ceil(clock.dataset.ends - (Date.now() + serverAhead) / 1000);
  const seconds = String(left % 60).padStart(2, "0");
  clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${seconds} left` : "Time is up";
}
setInterval(countDown, 250);

// For each of this player's tables that has no result. Figures never pass to another table.
function offerReport(mine) {
  const form = document.getElementById("report");
  if (!form) return;
  const open = mine?.dataset.open || "", choice = form.elements.round;
  const whose = () => `${form.dataset.key} ${choice.selectedOptions[0]?.text}`, before = whose();
  const isSame = form.dataset.key === mine?.dataset.key, chosen = isSame && choice.value;
  if (form.dataset.open !== open || !isSame) {
    const places = open.split(" ").filter(Boolean).map((one) => one.split(":"));
    choice.replaceChildren(...places.map(([round, table]) =>
      new Option(`Round ${round}, table ${table}`, round, false, round === chosen)));
  }
  Object.assign(form.dataset, { open, key: mine?.dataset.key, player: mine?.dataset.name });
  form.hidden = !open;
  if (whose() !== before) {
    form.elements.ours.value = form.elements.theirs.value = "";
    document.getElementById("reported").textContent = "";
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target, said = document.getElementById("reported");
  if (form.id !== "report") return;
  event.preventDefault();
  const figures = [...new FormData(form)].map(([name, value]) => [name, Number(value)]);
  const body = JSON.stringify({ player: form.dataset.player, ...Object.fromEntries(figures) });
  said.textContent = "Sending…";
  const headers = { "Content-Type": "application/json" };
  const answer = await request("reports", { method: "POST", headers, body });
  const reply = answer.text ? JSON.parse(answer.text) : {};
  said.classList.toggle("red", !reply.note);
  said.textContent = reply.note || reply.error?.reason || "That may not have arrived. Send it again.";
});
