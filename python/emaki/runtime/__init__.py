"""A game in play: flow, screens, layers, interactions, rollback, sound and languages."""
