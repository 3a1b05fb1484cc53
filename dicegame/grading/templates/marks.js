const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [search, only, viewer] = ["search", "only", "viewer"].map(id => document.getElementById(id));
const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const shownSection = () => document.querySelector("section:not([hidden])");

function filter() {
  const rows = all("tbody tr", shownSection());
  const words = plain(search.value).split(/[\s,]+/);
  for (const row of rows) {
    const wanted = !only.value || row.classList.contains(only.value)
      || [row.dataset.status, ...row.dataset.flags.split(" ")].includes(only.value);
    const text = plain(row.textContent);
    row.hidden = !wanted || !words.every(word => text.includes(word));
  }
  const showing = rows.filter(row => !row.hidden).length;
  document.getElementById("showing").textContent = `${showing} of ${rows.length} shown`;
}

function show(name) {
  all("section").forEach(section => section.hidden = section.id !== name);
  all("nav button").forEach(tab => tab.setAttribute("aria-pressed", tab.value === name));
  const statuses = new Set(all("tbody tr", shownSection()).map(row => row.dataset.status));
  only.replaceChildren(new Option("Every status", ""), new Option("Needs a look", "look"),
    new Option("Late", "late"), new Option("The same as another's", "shared"),
    ...[...statuses].sort().map(status => new Option(status)));
  filter();
}

function sort(heading) {
  const body = heading.closest("table").tBodies[0];
  const way = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  all("th", heading.parentNode).forEach(other => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
  const order = new Intl.Collator(undefined, {numeric: true}).compare;
  const keyed = [...body.rows].map(row => [row.cells[heading.cellIndex].textContent, row]);
  const share = found => found ? found[1] / found[2] + 1 : 0;
  const number = {
    Mark: text => parseFloat(text.replace(",", ".")) + 1 || 0,
    Decisions: text => share(text.match(/(\d+) of (\d+)/)),
  }[heading.textContent];
  keyed.sort(([a], [b]) => way * (number ? number(a) - number(b) : order(a, b)));
  body.append(...keyed.map(([, row]) => row));
}

// A student's row borrows its picture from the file's, so that the page holds each only once.
all("img[data-from]").forEach(img => img.src = document.getElementById(img.dataset.from).src);
all(".picture").forEach(button => button.onclick = () => {
  viewer.querySelector("img").src = button.firstChild.src;
  viewer.querySelector("p").textContent = button.firstChild.alt;
  viewer.showModal();
});
viewer.onclick = () => viewer.close();
all("nav button").forEach(tab => tab.onclick = () => show(tab.value));
all("th button").forEach(button => button.onclick = () => sort(button.parentNode));
search.oninput = only.onchange = filter;
show(document.querySelector("#students tbody tr") ? "students" : "files");
