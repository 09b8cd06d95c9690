#pragma once

#include <span>
#include <vector>

#include "embed/graph_format.h"

namespace emaki::graph {

/// A value as the bytes have it.
struct Token {
    Tag tag;
    std::uint64_t number;  ///< For a float, its bits.
};

/// The records of a graph, checked and indexed. It makes no objects.
class Table {
public:
    struct Part {
        std::uint8_t holding;
        std::uint32_t count;
    };

    struct Record {
        Kind kind;
        std::uint8_t part_count = 0;
        std::uint32_t first_part = 0;
        std::uint32_t offset = 0;      ///< Of its values, or of a leaf's bytes.
        std::uint32_t head_count = 0;  ///< Of the values that making it takes, or of a leaf's bytes.
        std::uint32_t count = 0;       ///< Of all its values.
    };

    /// Keeps the view. Throws std::invalid_argument for anything that a writer would not write.
    explicit Table(std::string_view bytes);

    [[nodiscard]] const std::vector<Record>& records() const { return records_; }
    [[nodiscard]] const std::vector<std::uint32_t>& roots() const { return roots_; }
    /// A plain container has one.
    [[nodiscard]] std::span<const Part> parts_of(const Record& record) const {
        return std::span(parts_).subspan(record.first_part, record.part_count);
    }
    [[nodiscard]] std::string_view bytes_of(const Record& leaf) const {
        return bytes_.substr(leaf.offset, leaf.head_count);
    }
    /// Moves `offset` past it.
    Token read_token(std::uint32_t& offset) const;

private:
    Record read_record(std::uint32_t& offset);
    void add_part(Record& record, std::uint8_t holding, std::uint32_t count);
    std::uint8_t read_byte(std::uint32_t& offset) const;
    std::uint64_t read_number(std::uint32_t& offset) const;
    std::uint32_t read_count(std::uint32_t& offset) const;

    std::string_view bytes_;
    std::vector<Record> records_;
    std::vector<Part> parts_;
    std::vector<std::uint32_t> roots_;
    std::uint64_t records_named_ = 0;
};

}  // namespace emaki::graph
