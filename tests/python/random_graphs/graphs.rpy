# Random object graphs, each of which a seed makes again.
init 1 python:
    def can_be_key(thing):
        return type(thing) in (Plain, Named, NamedWithState, Slotted, Reduced, Key, int, str)

    def fill(shell, dice, pool):
        thing = dice.choice(pool)
        key = dice.choice([each for each in pool if can_be_key(each)] + ["a", "b", (1, "c")])
        if isinstance(shell, set):
            shell.add(key)
        elif isinstance(shell, (list, collections.deque, collections.UserList)):
            shell.insert(0, thing) if len(shell) < 5 and dice.random() < 0.3 else shell.extend([thing])
        elif isinstance(shell, (dict, collections.UserDict)):
            shell[dice.choice("ab") if type(shell) is Table else key] = thing
        else:
            setattr(shell, dice.choice("ab"), thing)

    def grow(seed):
        dice = random.Random(seed)
        shells = [dice.choice(SHELLS)(f"tag {number}") for number in range(dice.randint(1, 7))]
        pool = shells + [dice.choice(LEAVES)() for _ in range(4)]
        for _ in range(dice.randint(0, 5)):
            pool.append(dice.choice(WRAPPERS)(dice.choice(pool), dice.choice(pool)))
        pool += [each.method for each in shells if type(each) is Plain]
        pool.append(frozenset(each for each in shells if can_be_key(each)))
        for shell in shells * 3:
            fill(shell, dice, pool)
        for shell in shells:
            if type(shell) is Copying:
                shell.bag.append(seed)
        return len(shells), pool

    def change(graph, seed, deeply):
        """A `deeply` changed graph differs in what a `__getstate__` copies, which a load does not know again."""
        count, pool = graph
        dice = random.Random(seed)
        for thing in pool[:count]:
            if dice.random() < 0.5:
                fill(thing, dice, pool)
            if type(thing) in (list, dict) and thing and dice.random() < 0.5:
                thing.pop(next(iter(thing)) if type(thing) is dict else 0)
            if type(thing) is Plain and hasattr(thing, "a") and dice.random() < 0.5:
                del thing.a
            if type(thing) is Copying and deeply:
                thing.bag.append(1)
        for thing in pool[count:]:
            if isinstance(thing, collections.abc.Iterator) and not isinstance(thing, io.StringIO):
                for _ in range(dice.randint(0, 3)):
                    next(thing, None)
            elif type(thing) is tuple and getattr(thing[1], "__name__", None) == "put":
                thing[1](dice.choice(pool))
            elif type(thing) is types.BuiltinMethodType and type(thing.__self__) is list:
                thing(1)
            elif type(thing) in (bytearray, array.array):
                thing.append(1)
            elif type(thing) is random.Random:
                thing.random()

    def by_tag(members):
        return sorted(members, key=lambda each: getattr(each, "tag", None) or repr(each))

    def contents(thing):
        """Reading an iterator uses it up, which is as good a test of it as any."""
        found = [dict(vars(thing))] if hasattr(thing, "__dict__") and vars(thing) is not thing else []
        if isinstance(thing, (types.FunctionType, Copying, NamedWithState, pathlib.PurePath, io.StringIO)):
            found = [dict(sorted(each.items())) for each in found]
        found = [each for fields in found for pair in fields.items() for each in pair]
        if isinstance(thing, (Word, Coins, Day)):
            return [str(thing)]
        if isinstance(thing, io.StringIO):
            return [thing.getvalue()]
        if isinstance(thing, collections.abc.Iterator):
            return list(itertools.islice(thing, 7))
        if isinstance(thing, (set, frozenset)):
            assert all(each in thing for each in thing), "a member has the wrong hash"
            return found + by_tag(thing)
        if isinstance(thing, dict):
            assert all(each in thing for each in thing), "a key has the wrong hash"
            return found + [each for pair in thing.items() for each in pair] + [getattr(thing, "default_factory", 0)]
        if isinstance(thing, (list, tuple, collections.deque, type({}.keys()))):
            return found + list(thing) + [getattr(thing, "maxlen", 0)]
        if isinstance(thing, types.FunctionType):
            return [thing.__code__.co_code, thing.__qualname__, thing.__defaults__, *(thing.__closure__ or ())]
        fields = {Slotted: Slotted.__slots__, types.CellType: ["cell_contents"], slice: ["start", "stop"],
                  types.MethodType: ["__func__", "__self__"], types.BuiltinMethodType: ["__name__", "__self__"],
                  functools.partial: ["func", "args", "keywords"], KeyError: ["args"], Mishap: ["args"]}.get(type(thing))
        if fields:
            return found + [getattr(thing, name, "unset") for name in fields]
        if isinstance(thing, random.Random):
            return [repr(thing.getstate())]
        return found or [repr(thing)]

    def compare(actual, wanted, seed):
        """In values, types, order and identity."""
        pairs, images = [(actual, wanted, "graph")], {}
        originals = {}
        while pairs:
            one, other, path = pairs.pop()
            if one is other:
                continue
            problem = f"seed {seed}, {path}: a {type(one).__name__} for a {type(other).__name__}"
            # As in pickle, an iterator over a dict comes back as one over a list.
            assert type(one) is type(other) or type(other).__name__.startswith("dict_"), problem
            if type(other) in (int, float, complex, str, bytes, bool):
                assert one == other, problem + f": {one!r} is not {other!r}"
                continue
            # Python makes these anew as it likes.
            if type(other) not in (tuple, frozenset, types.MethodType):
                assert originals.setdefault(id(one), (other, one))[0] is other, problem + ": two have become one"
            if id(other) in images:
                assert images[id(other)][0] is one or type(other) in (tuple, frozenset), problem + ": one has become two"
                continue
            images[id(other)] = one, other
            inside, wanted_inside = contents(one), contents(other)
            assert len(inside) == len(wanted_inside), problem + f": {len(inside)} parts for {len(wanted_inside)}"
            pairs += [(*pair, f"{path[-200:]}/{type(other).__name__}.{at}") for at, pair in enumerate(zip(inside, wanted_inside))]

    def change_all(all_graphs, turn):
        for seed, graph in zip(SEEDS, all_graphs):
            change(graph, f"{seed} {turn}", deeply=turn == 2)

    def is_as_after(turns):
        wanted = [grow(seed) for seed in SEEDS]
        for turn in range(1, turns + 1):
            change_all(wanted, turn)
        assert len(graphs) == len(SEEDS)
        for seed, actual, graph in zip(SEEDS, graphs, wanted):
            compare(actual, graph, seed)
        return True

label start:
    $ graphs = [grow(seed) for seed in SEEDS]
    "Grown."
    $ change_all(graphs, 1)
    "Changed."
    # The save is of the block's start, which the live objects have left behind.
    python:
        change_all(graphs, 2)
        renpy.say(None, "Changed again.")
