// Keeps a map's switches from page to page, and opens an enlarged map at its middle.

for (const box of document.querySelectorAll(".map .switch input")) {
  box.checked = localStorage.getItem(box.name) === "true";
  box.addEventListener("change", () => {
    localStorage.setItem(box.name, box.checked);
    centre();
  });
}
centre();

function centre() {
  const viewport = document.querySelector(".viewport");
  if (!viewport) return;
  const middle = viewport.querySelector(".centre") ?? viewport.firstElementChild;
  const hex = middle.getBoundingClientRect();
  const frame = viewport.getBoundingClientRect();
  viewport.scrollBy(
    hex.x + hex.width / 2 - (frame.x + frame.width / 2),
    hex.y + hex.height / 2 - (frame.y + frame.height / 2),
  );
}
