const holder = document.getElementById("graphiql");

// The rest of the site is dark, and this GraphiQL takes its theme only from the browser's storage.
const storage = {
  getItem: (key) => localStorage.getItem(key) ?? (key === "graphiql:theme" ? "dark" : null),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
  clear: () => localStorage.clear(),
};

const explorer = React.createElement(GraphiQL, {
  fetcher: GraphiQL.createFetcher({ url: holder.dataset.url, enableIncrementalDelivery: false }),
  defaultQuery: document.getElementById("example").textContent,
  storage,
});
ReactDOM.render(explorer, holder);
