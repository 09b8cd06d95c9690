#include "story/statement_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

namespace emaki {
namespace {

/// FNV-1a.
std::uint64_t hashed(std::string_view text, std::uint64_t key = 0xcbf29ce484222325) {
    for (const char byte : text) key = (key ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return key;
}

/// Of "HOME CONTENT ORDINAL", where `home` has been hashed already. A line that gains a twin below it keeps its key.
std::uint64_t key_within(std::uint64_t home, std::uint32_t content, int ordinal) {
    const auto add = [](std::uint64_t key, unsigned number) {
        const fmt::format_int digits(number);
        return hashed({digits.data(), digits.size()}, hashed(" ", key));
    };
    return add(add(home, content), std::max(ordinal, 1));
}

bool is_labelled_dialogue(const Statement* statement) {
    return statement->is<SayStatement>() && statement->label != nullptr;
}

}  // namespace

std::uint64_t statement_key(const Program& program, const Statement& statement) {
    return statement_key(bare_anchor_of(program, statement));
}

std::uint64_t statement_key(const StatementAnchor& anchor) {
    return key_within(hashed(anchor.label + anchor.file), anchor.content, anchor.ordinal);
}

std::size_t DialogueCache::count(const Program& program) {
    if (std::exchange(statements_, program.statements().size()) != program.statements().size()) {
        count_ = std::ranges::count_if(program.statements(), is_labelled_dialogue);
        keys_.reset();
    }
    return count_;
}

const DialogueKeys& DialogueCache::keys(const Program& program) {
    const std::size_t lines = count(program);
    return keys_ ? *keys_ : keys_.emplace(program, lines);
}

DialogueKeys::DialogueKeys(const Program& program, std::size_t count) : slots_(std::bit_ceil(count * 5 / 4 + 1)) {
    std::unordered_map<std::uint32_t, int> twins;
    for (const Program::Section& section : program.sections()) {
        if (section.label == nullptr) continue;
        const std::uint64_t home = hashed(section.label->as<LabelStatement>()->name);
        for (const Program::Section::Entry& entry : section.entries) {
            if (entry.is_mark || !entry.statement->is<SayStatement>()) continue;
            std::uint64_t key = key_within(home, entry.content, 1);
            // A key that is taken is that of a twin above.
            if (contains(key)) key = key_within(home, entry.content, ++twins[entry.content] + 1);
            slots_[slot_of(key)] = key;
        }
        if (!twins.empty()) twins = {};
    }
}

std::size_t DialogueKeys::slot_of(std::uint64_t key) const {
    std::size_t at = (key >> 24) & (slots_.size() - 1);
    while (slots_[at] != 0 && slots_[at] != key) at = (at + 1) & (slots_.size() - 1);
    return at;
}

}  // namespace emaki
