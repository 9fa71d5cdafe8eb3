"""Each thing that can be asked, declared once for REST, GraphQL, pages and the command line."""
