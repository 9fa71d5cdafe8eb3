// The words beside the map: a card for one world, and links to the regions in the middle.

/** Children that are strings become text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Fills a panel, but only when it is to show another thing, so that focus stays where it is. */
export function panel(container, childrenOf) {
  let shown;
  return (thing) => {
    if (thing !== shown) container.replaceChildren(...(thing ? childrenOf(thing) : []));
    shown = thing;
  };
}

/** An unsurveyed world has none. */
export const pageOf = ({ world }, service) =>
  world.kind === "unsurveyed" ? null : service.page("worlds", world.address);

export function cardOf(system, service) {
  const { world, disc, zone, polity, isCapital } = system;
  const href = pageOf(system, service);
  const giants =
    world.gas_giants && `${world.gas_giants} gas giant${world.gas_giants > 1 ? "s" : ""}`;
  const lines = [
    [world.address, world.uwp, world.trade_codes.join(" ")],
    [disc.label, giants, world.bases.length && `Bases: ${world.bases.join(", ")}`],
    [polity && (isCapital ? `Capital · ${polity.name}` : polity.name), zone?.label],
    [world.note],
  ];
  return [
    element("h2", {}, href ? element("a", { href }, world.name) : world.name),
    ...lines
      .map((facts) => facts.filter(Boolean).join(" · "))
      .filter(Boolean)
      .map((words) => element("p", {}, words)),
  ];
}

export function regionsOf(subsector, sector, service) {
  return [
    element("a", { href: service.page("sectors", sector.address) }, `${sector.name} sector`),
    element(
      "a",
      { href: service.page("subsectors", subsector.address) },
      `${subsector.name} subsector`,
    ),
  ];
}
