"""A module in a folder that has no __init__.py."""


class Gear:
    def __init__(self, tag):
        self.tag = tag


def make_counter(held):
    def count():
        return held

    return count
