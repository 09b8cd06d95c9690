"""The engine's `itertools` classes give what Python's own do, and each can go on from where the other has got."""
import copy
import io
import itertools
import operator
import pickle
import sys
import unittest
import warnings

from emaki.core import iterators

MAKERS = """
    count(); count(3, -2); count(0.5); repeat("a"); repeat("a", 3); repeat(1, -1); cycle("abc"); cycle("")
    chain(); chain("ab", "", [1, 2]); chain.from_iterable(["ab", "c"]); islice("abcdefg", 3); islice("abc", 9)
    islice(count(), 2, 9, 3); islice("abcdef", 1, None, 2); islice("abc", 2, 1); starmap(pow, [(2, 3), (3, 2)])
    filterfalse(None, [0, 1, 0]); filterfalse(str.isupper, "aBc"); takewhile(bool, [1, 2, 0, 3])
    dropwhile(bool, [1, 0, 2, 0]); compress("abcd", [1, 0, 1]); accumulate([1, 2, 3]); accumulate([])
    accumulate([2, 3], operator.mul, initial=5); accumulate([None, 0, 1], operator.is_); zip_longest()
    zip_longest("a", "bcd", fillvalue=0); zip_longest("ab", "c"); product(); product("ab", ""); product("ab", [1, 2, 3])
    product("ab", repeat=3); combinations("abcde", 3); combinations("a", 2)
    combinations_with_replacement("abc", 2); combinations_with_replacement("", 1); permutations("abcd")
    permutations("abcd", 2); permutations("a", 2); tee(range(99))[1]
    map(operator.itemgetter(0), groupby("aAbccC", str.lower)); next(groupby("aaab"))[1]
    chain.from_iterable(map(operator.itemgetter(1), groupby("aabccc")))
""".strip().replace("\n", ";").split(";")
STEPS = (*range(26), 57, 58)


def make(maker, module, steps=0):
    made = eval(maker.strip(), {**vars(module), "operator": operator})
    for _ in range(steps):
        next(made, None)
    return made


def rest(iterator):
    return list(itertools.islice(iterator, 70))


def moved(iterator, target):
    """A copy that is made of the classes of `target`."""
    class Reader(pickle.Unpickler):
        def find_class(self, module, name):
            is_tool = module in ("itertools", iterators.__name__)
            return getattr(target, name) if is_tool else super().find_class(module, name)

    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return Reader(io.BytesIO(pickle.dumps(iterator))).load()


class IteratorsTest(unittest.TestCase):
    def check_moves(self, source, target):
        for maker, steps in itertools.product(MAKERS, STEPS):
            with self.subTest(maker, steps=steps):
                self.assertEqual(rest(moved(make(maker, source, steps), target)), rest(make(maker, itertools, steps)))

    def test_they_give_the_same_items(self):
        for maker in (*MAKERS, "combinations([1], 0)", "permutations([])"):
            with self.subTest(maker):
                self.assertEqual(rest(make(maker, iterators)), rest(make(maker, itertools)))

    def test_they_refuse_the_same_arguments(self):
        for maker in """count("a"); repeat(1, 0.5); cycle(1); islice("a"); islice("a", -1); islice("a", 0, 1, 0)
                islice("a", 0.5); product("a", repeat=-1); combinations("a", -1); tee("a", -1)
                """.strip().replace("\n", ";").split(";"):
            with self.subTest(maker):
                with self.assertRaises((TypeError, ValueError)) as wanted:
                    make(maker, itertools)
                self.assertRaises(type(wanted.exception), make, maker, iterators)

    def test_the_copies_of_a_tee_go_their_own_ways(self):
        first, second = iterators.tee(iter(range(200)))
        self.assertEqual(rest(first), list(range(70)))
        self.assertEqual([rest(copy.copy(first)), rest(second)], [list(range(70, 140)), list(range(70))])

    def test_they_go_on_from_their_own_state(self):
        self.check_moves(iterators, iterators)

    @unittest.skipIf(sys.version_info >= (3, 14), "Python's own have no state to read")
    def test_states_move_both_ways(self):
        self.check_moves(iterators, itertools)
        self.check_moves(itertools, iterators)
