#pragma once

#include <deque>
#include <optional>

#include "embed/graph_format.h"
#include "embed/twins.h"

namespace emaki {

/// Writes an object graph as numbered records. It does not recurse, so a graph may be of any depth, and it can stop
/// after any value, so a save can be written between frames. It changes no object.
class GraphWriter {
public:
    /// Something that could not be kept.
    struct Loss {
        std::size_t root = 0;  ///< The first root that reaches it.
        std::string reason;
        bool is_whole = false;  ///< A row holds it, and so the reader knows that it is missing.
    };

    /// `view` may be null. `make_describer` is called when the first thing is met that is not plain data; see
    /// python/emaki/persistence/graphs/describer.py. Texts that contain `mark` are noted.
    GraphWriter(std::shared_ptr<const StoreView> view, Object make_describer, std::string mark);

    /// The describer is asked about this object, whatever its type.
    void ask_about(const Object& object);
    /// Returns its number among the roots.
    std::size_t add_root(const Object& items);
    /// Returns whether all that the roots reach has been written. Throws std::length_error past the format's limits.
    bool write(double seconds);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] const std::vector<Loss>& losses() const { return losses_; }
    [[nodiscard]] const std::vector<Object>& marked_texts() const { return marked_texts_; }

private:
    /// What to do with the objects of a type. python/emaki/runtime/rollback/records.py has the same numbers.
    enum class Plan : std::uint8_t { kInstance, kAsk, kAskWithTwin, kRow };

    struct TypePlan {
        Plan plan;
        std::vector<Holding> holdings;
    };

    struct Entry {
        Object object;
        std::uint32_t root = 0;
        std::uint16_t made_up = 0;  // How many objects in a row the game's code has made in order to be saved.
        bool is_root = false;
        bool in_row = false;
    };

    void step();
    void begin(const Entry& entry);
    void begin_leaf(graph::Kind kind, std::string_view payload);
    void begin_text(const Object& text);
    void begin_row(graph::Kind kind, std::vector<Object> items);
    void begin_instance(const Object& object, const TypePlan& plan);
    void begin_described(const Entry& entry, const Object& twin);
    void begin_lost(const Entry& entry, std::string reason);
    void add_part(std::uint8_t holding, std::vector<Object> items);
    [[nodiscard]] std::vector<Object> part_of(const Object& owner, Holding holding) const;
    void put_value(PyObject* value);
    void put_number(std::uint64_t number);
    std::size_t number_of(PyObject* object);
    const TypePlan& plan_of(PyTypeObject* type);
    const Object& describer();

    std::shared_ptr<const StoreView> view_;
    Object make_describer_;
    Object describer_;
    std::string mark_;
    std::optional<Twins> twins_;
    std::unordered_map<PyObject*, Object> asked_;
    std::unordered_map<PyTypeObject*, TypePlan> plans_;

    std::deque<Entry> entries_;  // By their records' numbers. They keep the addresses taken.
    std::unordered_map<PyObject*, std::uint32_t> numbers_;
    Object text_numbers_ = Object::dict();  // Equal texts share a record.
    std::size_t begun_ = 0;
    std::size_t roots_ = 0;

    // Of the record that is being written.
    std::vector<Object> values_;
    std::size_t values_put_ = 0;
    Entry parent_;
    Object twin_;  // Set while it is being filled.

    std::string bytes_{graph::kMagic};
    std::vector<Loss> losses_;
    std::vector<Object> marked_texts_;
};

}  // namespace emaki
