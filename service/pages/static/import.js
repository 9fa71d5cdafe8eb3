// Sends a user's sector file, and opens the address of its packed atlas. A file too large to pack
// has none. Its page is shown in place, and the file goes again for each subsector and download.

const form = document.getElementById("import-form");
const front = view(document, null);
const views = new Map(); // by the key in a history entry's state
let shown = front;

form.parentElement.hidden = false;
history.replaceState({ key: null }, "");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { seed, name, rules, climates } = form.elements;
  const universe = form.getAttribute("action") + encodeURIComponent(seed.value.trim());
  const settings = { rules: rules.value, climates: climates.value };
  const query = new URLSearchParams({ name: name.value.trim(), ...settings });
  const asPage = (file) => send(`${universe}/imports.html?${query}`, file, open);

  send(`${universe}/imports?${query}`, chosen(), async (response, file) => {
    const answer = await response.json();
    if (!answer.universe.atlas) return asPage(file);
    sessionStorage.setItem("warnings", JSON.stringify(answer.warnings));
    const search = new URLSearchParams(settings);
    location.assign(`${universe}?${search}&atlas=${answer.universe.atlas}`);
  });
});

document.addEventListener("click", (event) => {
  const { show, download } = event.target.closest("button")?.dataset ?? {};
  if (show) send(show, shown.file, open);
  if (download) send(download, shown.file, save);
});

addEventListener("popstate", ({ state }) => {
  // A link within the page makes an entry with no state.
  if (state) display(views.get(state.key) ?? front);
  else history.replaceState({ key: shown.key }, "");
});

function chosen() {
  const [file] = form.elements.file.files;
  const [metadata] = form.elements.metadata.files;
  const both = new FormData();
  both.append("file", file);
  both.append("metadata", metadata);
  return { name: file.name, body: metadata ? both : file };
}

function view(page, key, file) {
  const style = page.documentElement.className;
  return { key, file, style, title: page.title, main: page.querySelector("main") };
}

function display(next) {
  if (next === shown) return;
  shown.main.replaceWith(next.main);
  document.title = next.title;
  document.documentElement.className = next.style;
  shown = next;
}

async function send(url, file, use) {
  const status = shown.main.querySelector(".status");
  status.textContent = `Reading ${file.name}…`;
  try {
    const response = await fetch(url, { method: "POST", body: file.body });
    if (response.ok) await use(response, file);
    status.replaceChildren(response.ok ? "" : await explanation(response));
  } catch {
    status.textContent = `${file.name} could not be sent. Choose it again if it has changed.`;
  }
}

async function open(response, file) {
  const key = `${performance.timeOrigin} ${views.size}`; // history outlives a reload, and views do not
  views.set(key, view(await parse(response), key, file));
  history.pushState({ key }, "", location.pathname);
  display(views.get(key));
  shown.main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function save(response, file) {
  const suffix = new URL(response.url).pathname.split(".").pop();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${file.name.replace(/\.\w+$/, "")}-spacelanes.${suffix}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A proxy may refuse the file before the service can explain.
async function explanation(response) {
  if (response.headers.get("Content-Type")?.includes("json")) {
    const { detail, warnings } = await response.json();
    const rows = (warnings ?? []).filter(({ line }) => line).slice(0, 3);
    const lines = rows.map((warning) => `Line ${warning.line}: ${warning.detail}`);
    return [detail, ...lines].join(" ").replaceAll("`", "");
  }
  const explained = (await parse(response)).getElementById("explanation");
  return explained ?? `The server refused the file, with status ${response.status}.`;
}

async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
