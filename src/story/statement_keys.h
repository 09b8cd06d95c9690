#pragma once

#include <cstdint>
#include <vector>

#include "script/anchor.h"
#include "script/program.h"

namespace emaki {

/// Names a statement for as long as its label and its text stay the same. Persistent data holds these.
std::uint64_t statement_key(const StatementAnchor& anchor);
std::uint64_t statement_key(const Program& program, const Statement& statement);

/// Those of all the lines of dialogue that stand under a label.
class DialogueKeys {
public:
    explicit DialogueKeys(const Program& program);

    [[nodiscard]] bool contains(std::uint64_t key) const { return key != 0 && slots_[slot_of(key)] == key; }

private:
    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const;

    std::vector<std::uint64_t> slots_;  // Open addressing, since a main menu waits for it. 0 is empty.
};

std::size_t count_dialogue(const Program& program);

}  // namespace emaki
