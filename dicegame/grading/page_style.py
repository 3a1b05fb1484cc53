"""The look and the behaviour of index.html, which has to be one file."""

STYLE = """
* { box-sizing: border-box }
body { margin: 0; font: 16px/1.4 system-ui, sans-serif; background: #faf6ec; color: #1d2420 }
header { background: #0b2a20; color: #bfe3d0; padding: 18px max(24px, 50vw - 626px) }
header h1 { margin: 0; color: #fff; overflow-wrap: anywhere } header p { margin: 4px 0 0 }
main { max-width: 1300px; margin: auto; padding: 16px 24px 40px }
.counts { display: flex; flex-wrap: wrap; gap: 12px }
.counts div { background: #fff; border-radius: 12px; padding: 10px 20px; min-width: 130px }
.counts b { display: block; font-size: 30px; line-height: 1.1 }
.counts .look b { color: #b3381f }
.messages { margin: 14px 0; padding-left: 20px }
nav { display: flex; flex-wrap: wrap; gap: 10px; align-items: center; padding: 10px 0 }
nav button, nav input, nav select { font: inherit; padding: 7px 14px; border-radius: 8px;
  border: 1px solid #57615a; background: #fff; color: inherit }
nav button { cursor: pointer } nav input { margin-left: auto; width: 240px }
nav button[aria-pressed=true] { background: #17593f; color: #fff; font-weight: bold }
section { overflow-x: auto }
table { width: 100%; border-collapse: collapse; background: #fff }
th { text-align: left; background: #e4dfd0; white-space: nowrap; padding: 0 }
th button { all: unset; display: block; padding: 8px 10px; cursor: pointer }
th button:focus-visible { outline: 2px solid #1d2420; outline-offset: -2px }
th[aria-sort=ascending] button::after { content: " \\25b2" }
th[aria-sort=descending] button::after { content: " \\25bc" }
td { padding: 6px 10px; border-top: 1px solid #e4dfd0; vertical-align: top }
td.text { overflow-wrap: anywhere; min-width: 150px }
small { display: block; color: #57615a; font-size: 14px }
.status { background: #17593f; color: #fff; border-radius: 12px; padding: 1px 10px 3px;
  font-weight: bold; white-space: nowrap }
.look .status { background: #b3381f } .aside .status { background: #57615a }
.picture { padding: 0; border: 0; background: none; cursor: zoom-in; display: block }
.picture img { display: block; width: 98px; height: 56px; object-fit: contain; border-radius: 4px;
  background: #f1ecdd }
dialog { border: 0; border-radius: 12px; padding: 12px; background: #0b2a20; color: #fff }
dialog::backdrop { background: #000a } dialog p { margin: 0 0 8px; overflow-wrap: anywhere }
dialog button { float: right; font: inherit; margin: 0 0 8px 16px; cursor: pointer }
dialog img { display: block; max-width: 88vw; max-height: 80vh; margin: auto; cursor: zoom-out }
@media print { nav { display: none } }
"""

SCRIPT = """
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [search, only, viewer] = ["search", "only", "viewer"].map(id => document.getElementById(id));
const plain = text => text.normalize("NFD").replace(/\\p{M}/gu, "").toLowerCase();
const shownSection = () => document.querySelector("section:not([hidden])");

function filter() {
  const rows = all("tbody tr", shownSection());
  const words = plain(search.value).split(/[\\s,]+/);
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
    new Option("Late", "late"), new Option("Same game as another's", "shared"),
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
    Decisions: text => share(text.match(/(\\d+) of (\\d+)/)),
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
"""
