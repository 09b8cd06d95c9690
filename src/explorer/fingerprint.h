#pragma once

#include <bit>
#include <map>
#include <unordered_set>

#include "explorer/offers.h"

namespace emaki::explore {

/// Order matters.
inline std::uint64_t mix(std::uint64_t seed, std::uint64_t value) {
    const std::uint64_t product = (std::rotl(seed, 23) ^ value ^ 0x2545F4914F6CDD1DULL) * 0x9E3779B97F4A7C15ULL;
    return product ^ (product >> 29);
}

std::uint64_t fingerprint_of(const Situation& situation);

/// Hashes what the game's future depends on, by value, so that two ways to one state give one number. The history,
/// the dice and what is playing are left out. A number means nothing to another process.
class Fingerprinter {
public:
    explicit Fingerprinter(const ExplorerServices& engine);

    /// The place in the story, the variables, persistent data and what is shown.
    std::uint64_t of_game();
    /// What outlasts a game.
    std::uint64_t of_persistent();
    /// For each value of a dict by name.
    std::map<std::string, std::uint64_t> of_each(const Object& values);

private:
    struct TypeFacts {
        Object type;
        bool rolls_back = false;
        std::vector<Holding> holdings;
    };

    std::uint64_t of_variables(const Object& variables);
    std::uint64_t of_value(PyObject* value, int depth = 0);
    std::uint64_t of_part(PyObject* owner, Holding holding, int depth);
    const TypeFacts& facts_of(PyTypeObject* type);

    const ExplorerServices& engine_;
    Object ignored_names_;
    std::unordered_map<PyTypeObject*, TypeFacts> types_;
    std::unordered_set<PyObject*> met_;
};

}  // namespace emaki::explore
