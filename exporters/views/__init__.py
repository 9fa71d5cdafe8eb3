"""How each resource is shown: as a document, a table or a picture."""
