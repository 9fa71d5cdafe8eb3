"""The REST API: a table of resources, from which routes and the OpenAPI file are made."""
