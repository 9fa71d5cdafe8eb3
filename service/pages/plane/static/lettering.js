// The map's type.

export const font = (size, weight) =>
  `${weight === "bold" ? 500 : 400} ${size}px Roboto, Helvetica, Arial, sans-serif`;

export function shortened(words, most) {
  const letters = [...words];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : words;
}
