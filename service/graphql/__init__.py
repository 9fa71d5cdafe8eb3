"""The GraphQL API, over the same records as REST."""
