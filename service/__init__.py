"""The outside: REST, GraphQL, pages, readers of users' files, and the command line."""
