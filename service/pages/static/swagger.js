const holder = document.getElementById("swagger");

SwaggerUIBundle({
  domNode: holder,
  url: holder.dataset.url,
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null, // by default it sends the file's URL to swagger.io
});
