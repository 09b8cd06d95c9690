#include "embed/graph_table.h"

#include <stdexcept>

#include "embed/contents.h"

namespace emaki::graph {
namespace {

void require(bool holds, const char* problem) {
    if (!holds) throw std::invalid_argument(problem);
}

Holding holding_of(Kind container) {
    return container == Kind::kList ? Holding::kList : container == Kind::kDict ? Holding::kDict : Holding::kSet;
}

bool suits(std::uint8_t holding, std::uint32_t count) {
    if (holding == kStatePart) return count == 1;
    switch (Holding{holding}) {
        case Holding::kList:
        case Holding::kSet:
        case Holding::kDeque:
            return true;
        case Holding::kDict:
        case Holding::kOrderedDict:
        case Holding::kSlots:
            return count % 2 == 0;
        case Holding::kAttributes:
        case Holding::kState:
            return count == 1;
        case Holding::kCell:
            return count <= 1;
        default:
            return false;
    }
}

}  // namespace

Table::Table(std::string_view bytes) : bytes_(bytes) {
    require(bytes.starts_with(kMagic) && bytes.size() <= kMostBytes, "it is not an object graph");
    for (auto offset = static_cast<std::uint32_t>(kMagic.size()); offset < bytes.size();) {
        require(records_.size() < kMostRecords, "it holds too many objects");
        records_.push_back(read_record(offset));
        if (records_.back().kind == Kind::kRoot) roots_.push_back(records_.size() - 1);
    }
    require(records_named_ <= records_.size(), "it names a record that it lacks");
}

void Table::add_part(Record& record, std::uint8_t holding, std::uint32_t count) {
    require(suits(holding, count) && count <= bytes_.size() - record.count, "an object's part is damaged");
    parts_.push_back({holding, count});
    ++record.part_count;
    record.count += count;
}

Table::Record Table::read_record(std::uint32_t& offset) {
    Record record{Kind{read_byte(offset)}, 0, static_cast<std::uint32_t>(parts_.size())};
    require(record.kind <= Kind::kRecipe, "a record is of no known kind");
    const std::uint32_t count = read_count(offset);
    if (is_container(record.kind)) {
        add_part(record, static_cast<std::uint8_t>(holding_of(record.kind)), count);
    } else {
        record.head_count = count;
        record.count = is_leaf(record.kind) ? 0 : count;
    }
    if (has_parts(record.kind)) {
        constexpr std::uint32_t kMostParts = 8;
        const std::uint32_t parts = read_count(offset);
        require(parts <= kMostParts && (record.kind == Kind::kInstance ? count == 1 : count > 0),
                "an object is damaged");
        while (record.part_count < parts) {
            const std::uint8_t holding = read_byte(offset);
            add_part(record, holding, read_count(offset));
        }
    }
    record.offset = offset;
    if (is_leaf(record.kind)) offset += count;
    for (std::uint32_t left = record.count; left > 0; --left) {
        const Token token = read_token(offset);
        if (token.tag == Tag::kRecord) records_named_ = std::max(records_named_, token.number + 1);
        require(token.tag != Tag::kConstant || token.number <= static_cast<std::uint64_t>(Constant::kEllipsis),
                "a value is damaged");
    }
    return record;
}

std::uint8_t Table::read_byte(std::uint32_t& offset) const {
    require(offset < bytes_.size(), "it is cut short");
    return static_cast<std::uint8_t>(bytes_[offset++]);
}

std::uint64_t Table::read_number(std::uint32_t& offset) const {
    std::uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        require(shift < 64, "a number is too long");
        const std::uint8_t byte = read_byte(offset);
        number |= static_cast<std::uint64_t>(byte & 0x7F) << shift;
        if (byte < 0x80) return number;
    }
}

/// Whatever is counted takes a byte at least.
std::uint32_t Table::read_count(std::uint32_t& offset) const {
    const std::uint64_t count = read_number(offset);
    require(count <= bytes_.size() - offset, "it is cut short");
    return static_cast<std::uint32_t>(count);
}

Token Table::read_token(std::uint32_t& offset) const {
    const std::uint64_t number = read_number(offset);
    Token token{static_cast<Tag>(number & 3), number >> 2};
    if (token.tag != Tag::kFloat) return token;
    token.number = 0;
    for (int shift = 0; shift < 64; shift += 8) token.number |= static_cast<std::uint64_t>(read_byte(offset)) << shift;
    return token;
}

}  // namespace emaki::graph
