// Where the CDN cannot be reached, the page keeps its plain example.
if (window.GraphiQL) {
  const holder = document.getElementById("graphiql");
  const explorer = React.createElement(GraphiQL, {
    fetcher: GraphiQL.createFetcher({ url: holder.dataset.url, enableIncrementalDelivery: false }),
    defaultQuery: document.getElementById("example").textContent,
    defaultTheme: "dark",
  });
  ReactDOM.createRoot(holder).render(explorer);
}
