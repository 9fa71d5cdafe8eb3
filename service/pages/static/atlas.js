// A packed atlas is too long to stand in every link of a page. Those that say `atlas=~` get it here.

const atlas = new URLSearchParams(location.search).get("atlas");

for (const link of document.querySelectorAll('a[href*="atlas=~"]')) {
  const href = link.getAttribute("href");
  link.setAttribute("href", href.replace(/([?&]atlas=)~(?=[&#]|$)/, (_, key) => key + atlas));
}

// The upload form leaves its warnings here, to be shown once on the page that it opens.
const warnings = JSON.parse(sessionStorage.getItem("warnings")) ?? [];
sessionStorage.removeItem("warnings");

if (warnings.length) {
  const box = Object.assign(document.createElement("details"), { className: "notice" });
  const summary = box.appendChild(document.createElement("summary"));
  summary.textContent = `${warnings.length} warning${warnings.length > 1 ? "s" : ""} about your file`;
  const list = box.appendChild(document.createElement("ul"));
  for (const { line, detail } of warnings) {
    list.appendChild(document.createElement("li")).textContent =
      (line ? `Line ${line}: ` : "") + detail;
  }
  box.open = warnings.length <= 5;
  document.querySelector("main").prepend(box);
}
