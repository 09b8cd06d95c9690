#pragma once

#include <unordered_map>

#include "embed/contents.h"
#include "embed/graph_table.h"

namespace emaki {

/// Builds the objects of a graph. What an object holds is whole before the object is made or hashed, and in a cycle as
/// whole as it can be. It runs no code by itself but that of hashing: the rest is up to the builder.
class GraphReader {
public:
    /// `make_builder` is called when the first record is met that is not plain data; see
    /// python/emaki/persistence/graphs/builder.py. `lost` stands in rows for what was not kept. Throws
    /// std::invalid_argument for damaged bytes.
    GraphReader(Object bytes, Object make_builder, Object lost);

    [[nodiscard]] std::size_t root_count() const { return table_.roots().size(); }
    /// Builds only what the root reaches. After an exception the reader is of no further use.
    Object root(std::size_t number);

private:
    using Number = std::uint32_t;

    struct Node {
        Object object;
        Object shown;  // What others are given in its place, if anything.
        Number visit = 0;
        Number lowest = 0;
        Number left = 0;            // When the search left it.
        std::uint32_t weight = 1;   // Of hashing it.
        std::uint16_t nesting = 0;  // Of tuples.
        bool is_open = false;       // Its component is not finished.
        bool holds_loss = false;    // At any depth.
        bool takes_fields = false;  // Its attributes and slots go through the builder.
        bool holds_itself = false;
    };

    /// Which parts to write.
    enum class Fill : std::uint8_t { kAll, kUnhashed, kHashed };

    class Cycle;

    void search(Number start);
    void build(std::span<const Number> component);
    void create(Number number);
    Object create_leaf(const graph::Table::Record& record) const;
    void create_object(Number number, const std::vector<Object>& head);
    void fill(Number number, Fill which);
    void fill_attributes(Node& node, const graph::Token& token);
    void give_state(Number number);
    std::vector<Object> read_row(std::uint32_t& offset, std::uint32_t count, bool shows_loss) const;
    std::vector<Object> read_keyed_row(std::uint32_t& offset, std::uint32_t count, std::uint32_t stride,
                                       bool& has_open_key) const;
    [[nodiscard]] Object value_of(const graph::Token& token) const;
    const std::vector<Holding>& holdings_for(PyTypeObject* type);
    const Object& builder();

    template <class Visit>
    void each_child(Number number, const Visit& visit) const {
        const graph::Table::Record& record = table_.records()[number];
        std::uint32_t offset = record.offset;
        for (std::uint32_t at = 0; at < record.count; ++at) {
            const graph::Token token = table_.read_token(offset);
            if (token.tag == graph::Tag::kRecord) visit(static_cast<Number>(token.number), at < record.head_count);
        }
    }

    Object bytes_;
    Object make_builder_;
    Object builder_;
    Object lost_;
    graph::Table table_;
    std::vector<Node> nodes_;
    Number clock_ = 0;
    std::unordered_map<PyObject*, Object> makers_;  // By class. None if the builder makes its objects.
    std::unordered_map<PyTypeObject*, std::vector<Holding>> holdings_;
    bool is_broken_ = false;
};

}  // namespace emaki
