// The search box, which offers places as one types.

import { element } from "./panels.js";

const TYPING = 250; // milliseconds without a key, before the server is asked
const NOTHING = "Nothing near here has that name. Try an address, like 0304@1,-2 or 1,-2.";

/** `find(words, signal)` gives places, and `onChoice(place)` is told of the chosen one. */
export function offerSearch(form, find, onChoice) {
  const [input, list, status] = ["input", "ul", "p"].map((tag) => form.querySelector(tag));
  let places = [];
  let current = 0;
  let isFresh = false; // the places are those for the words in the box
  let timer;
  let request;

  function show(found, message = "") {
    places = found;
    status.textContent = message;
    input.setAttribute("aria-expanded", found.length > 0);
    list.replaceChildren(...found.map(option));
    point(0);
  }

  function option(place, number) {
    const properties = { id: `found-${number}`, onclick: () => choose(place) };
    const made = element("li", properties, place.name, element("small", {}, place.about));
    made.setAttribute("role", "option");
    return made;
  }

  function point(number) {
    current = number;
    [...list.children].forEach((each, at) => each.setAttribute("aria-selected", at === number));
    input.setAttribute("aria-activedescendant", list.children[number]?.id ?? "");
  }

  function cancel() {
    clearTimeout(timer);
    request?.abort();
    isFresh = false;
  }

  function close() {
    cancel();
    show([]);
  }

  function choose(place) {
    close();
    input.value = "";
    onChoice(place);
  }

  async function look() {
    cancel();
    const words = input.value.trim();
    if (!words) return show([]);
    const { signal } = (request = new AbortController());
    try {
      const found = await find(words, signal);
      show(found, found.length ? "" : NOTHING);
      isFresh = true;
    } catch (error) {
      if (!signal.aborted) show([], error.message);
    }
  }

  input.addEventListener("input", () => {
    cancel();
    timer = setTimeout(look, TYPING);
  });
  input.addEventListener("focus", look);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") close();
    if (step && places.length) {
      event.preventDefault();
      point((current + step + places.length) % places.length);
    }
  });
  // The box keeps the focus, or its list would close before the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!isFresh) await look();
    if (isFresh && places.length) choose(places[current]);
  });
}
