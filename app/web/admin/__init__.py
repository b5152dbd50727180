"""The operator's page and routes, and the chores that every server does for them."""
