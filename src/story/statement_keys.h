#pragma once

#include <cstdint>
#include <optional>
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
    DialogueKeys(const Program& program, std::size_t count);

    [[nodiscard]] bool contains(std::uint64_t key) const { return key != 0 && slots_[slot_of(key)] == key; }

private:
    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const;

    std::vector<std::uint64_t> slots_;  // Open addressing, since a main menu waits for it. 0 is empty.
};

/// Each is worked out at first use, and again once scripts have been added. After an edit, make a new one.
class DialogueCache {
public:
    std::size_t count(const Program& program);
    const DialogueKeys& keys(const Program& program);

private:
    std::size_t statements_ = 0;
    std::size_t count_ = 0;
    std::optional<DialogueKeys> keys_;
};

}  // namespace emaki
