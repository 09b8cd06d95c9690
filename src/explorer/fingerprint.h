#pragma once

#include <bit>
#include <map>
#include <unordered_map>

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
        bool is_told_by_text = false;
        std::vector<Holding> holdings;
    };

    std::uint64_t of_variables(const Object& variables);
    /// `path` is a hash of the names, keys and indices that lead to the value. An object's hash includes the path by
    /// which it was first met, so that `partner = ann` differs from `partner = bob` even while the two are alike.
    std::uint64_t of_value(PyObject* value, std::uint64_t path = 0, int depth = 0);
    std::uint64_t of_part(PyObject* owner, Holding holding, std::uint64_t path, int depth);
    const TypeFacts& facts_of(PyTypeObject* type);

    const ExplorerServices& engine_;
    Object ignored_names_;
    std::unordered_map<PyTypeObject*, TypeFacts> types_;
    std::unordered_map<PyObject*, std::uint64_t> met_;
};

}  // namespace emaki::explore
