#include "embed/graph_reader.h"

#include <algorithm>
#include <bit>
#include <set>

namespace emaki {
namespace {

// Python hashes a tuple by recursion, with no limit, and again each time that it is met.
constexpr std::uint16_t kDeepestKey = 5000;
constexpr std::uint32_t kHeaviestKey = 10'000'000;

std::string_view view_of(const Object& bytes) {
    if (!PyBytes_Check(bytes.get())) throw std::invalid_argument("a graph is read from bytes");
    return {PyBytes_AS_STRING(bytes.get()), static_cast<std::size_t>(PyBytes_GET_SIZE(bytes.get()))};
}

/// Makes `dict` the object's `__dict__`, past anything that its class defines.
void set_attribute_dict(const Object& object, const Object& dict) {
    if constexpr (PY_MINOR_VERSION == 13) {
        // 3.13 would go on reading the attributes inside the object. A key that is no string moves them out.
        const Object old = Object::steal(PyObject_GenericGetDict(object.get(), nullptr));
        old.set(Object::none(), Object::none());
        old.erase(Object::none());
    }
    if (PyObject_GenericSetDict(object.get(), dict.get(), nullptr) < 0) throw PythonError();
}

}  // namespace

/// Builds records that all reach one another. Each object is made as soon as what it is made from exists, and filled
/// with None for whatever does not exist yet, so that the next can read its attributes.
class GraphReader::Cycle {
public:
    Cycle(GraphReader& reader, std::span<const Number> component)
        : reader_(reader), members_(component.begin(), component.end()) {
        std::ranges::sort(members_, {}, [&](Number number) { return reader.nodes_[number].left; });
        for (Number at = 0; at < members_.size(); ++at) reader.nodes_[members_[at]].lowest = at;
        waits_.resize(members_.size());
        for (Number at = 0; at < members_.size(); ++at) {
            reader.each_child(members_[at], [&](Number child, bool in_head) {
                if (!reader.nodes_[child].is_open) return;
                ++(in_head ? waits_[at].head : waits_[at].parts);
                waits_[reader.nodes_[child].lowest].users.emplace_back(at, in_head);
            });
            if (waits_[at].head == 0) note_ready(at);
        }
    }

    void build() {
        for (Number first_unmade = 0; first_unmade < members_.size();) {
            create_all_that_can_be();
            // What is made from itself cannot be made.
            while (first_unmade < members_.size() && reader_.nodes_[members_[first_unmade]].object) ++first_unmade;
            if (first_unmade == members_.size()) break;
            reader_.nodes_[members_[first_unmade]].object = reader_.lost_;
            note_made(first_unmade);
        }
        fill_changed();
        hash_up_to(members_.size());
        give_states();
        // A key's hash may rest on its state.
        for (const Number number : members_) reader_.fill(number, Fill::kHashed);
    }

private:
    struct Waits {
        std::uint32_t head = 0;
        std::uint32_t parts = 0;
        std::vector<std::pair<Number, bool>> users;
    };

    void note_ready(Number at) {
        const graph::Kind kind = reader_.table_.records()[members_[at]].kind;
        if (kind == graph::Kind::kRecipe || kind == graph::Kind::kFrozenSet) {
            reading_.insert(at);
        } else {
            storing_.push_back(at);
        }
    }

    void note_made(Number at) {
        changed_.push_back(at);
        for (const auto& [user, in_head] : waits_[at].users) {
            if (--(in_head ? waits_[user].head : waits_[user].parts) > 0) continue;
            const bool exists = static_cast<bool>(reader_.nodes_[members_[user]].object);
            if (in_head && !exists) note_ready(user);
            if (!in_head && exists) changed_.push_back(user);
        }
    }

    void create_all_that_can_be() {
        while (!storing_.empty() || !reading_.empty()) {
            const bool reads = storing_.empty();
            const Number at = reads ? reading_.extract(reading_.begin()).value() : storing_.back();
            if (reads) {
                fill_changed();
                hash_up_to(at);
                create_with_care(members_[at]);
            } else {
                storing_.pop_back();
                reader_.create(members_[at]);
            }
            note_made(at);
        }
    }

    /// States are given last, when all exists, unless an object cannot be made without them.
    void create_with_care(Number number) {
        try {
            return reader_.create(number);
        } catch (const PythonError& error) {
            if (!error.is(PyExc_Exception) || std::exchange(gave_states_early_, true)) throw;
        }
        give_states();
        reader_.create(number);
    }

    void fill_changed() {
        std::ranges::sort(changed_);
        changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
        for (const Number at : std::exchange(changed_, {})) reader_.fill(members_[at], Fill::kUnhashed);
    }

    void hash_up_to(std::size_t end) {
        for (; hashed_ < end; ++hashed_) {
            try {
                reader_.fill(members_[hashed_], Fill::kHashed);
            } catch (const PythonError& error) {
                if (!error.is(PyExc_Exception)) throw;  // Else it is tried again at the end.
            }
        }
    }

    void give_states() {
        for (const Number number : members_) reader_.give_state(number);
    }

    GraphReader& reader_;
    std::vector<Number> members_;  // What an object holds comes before it, as far as a cycle allows.
    std::vector<Waits> waits_;
    std::vector<Number> storing_;  // Ready, and only store what they are made from.
    std::set<Number> reading_;     // Ready, and may look into it.
    std::vector<Number> changed_;
    std::size_t hashed_ = 0;
    bool gave_states_early_ = false;
};

GraphReader::GraphReader(Object bytes, Object make_builder, Object lost)
    : bytes_(std::move(bytes)),
      make_builder_(std::move(make_builder)),
      lost_(std::move(lost)),
      table_(view_of(bytes_)),
      nodes_(table_.records().size()) {}

Object GraphReader::root(std::size_t number) {
    const Number start = table_.roots().at(number);
    if (std::exchange(is_broken_, true)) throw std::invalid_argument("an earlier part could not be read");
    // The collector would look through the new objects again and again, and find nothing.
    struct NoCollection {
        bool was_on = PyGC_Disable() != 0;
        ~NoCollection() { was_on ? PyGC_Enable() : 0; }
    } const paused;
    if (nodes_[start].visit == 0) search(start);
    is_broken_ = false;
    return nodes_[start].object;
}

// Tarjan's algorithm, which gives each strongly connected component after all that it reaches.
void GraphReader::search(Number start) {
    struct Frame {
        Number number;
        std::uint32_t offset;
        std::uint32_t left;
    };
    std::vector<Frame> frames;
    std::vector<Number> open;
    const auto enter = [&](Number number) {
        nodes_[number].visit = nodes_[number].lowest = ++clock_;
        nodes_[number].is_open = true;
        open.push_back(number);
        frames.push_back({number, table_.records()[number].offset, table_.records()[number].count});
    };
    const auto link = [](Node& parent, const Node& child) {
        if (child.is_open) parent.lowest = std::min(parent.lowest, child.lowest);
        parent.holds_loss |= child.holds_loss;
        parent.holds_itself |= &parent == &child;
    };
    for (enter(start); !frames.empty();) {
        Frame& frame = frames.back();
        Node& node = nodes_[frame.number];
        if (frame.left > 0) {
            --frame.left;
            const graph::Token token = table_.read_token(frame.offset);
            if (token.tag != graph::Tag::kRecord) continue;
            nodes_[token.number].visit == 0 ? enter(token.number) : link(node, nodes_[token.number]);
            continue;
        }
        node.left = ++clock_;
        if (node.lowest == node.visit) {
            const auto first = std::find(open.rbegin(), open.rend(), frame.number).base() - 1;
            build({first, open.end()});
            open.erase(first, open.end());
        }
        frames.pop_back();
        if (!frames.empty()) link(nodes_[frames.back().number], node);
    }
}

void GraphReader::build(std::span<const Number> component) {
    const Number first = component.front();
    if (component.size() == 1 && !nodes_[first].holds_itself) {
        create(first);
        fill(first, Fill::kAll);
        give_state(first);
    } else {
        for (const Number number : component) nodes_[number].holds_loss = nodes_[first].holds_loss;
        Cycle(*this, component).build();
    }
    for (const Number number : component) nodes_[number].is_open = false;
}

const Object& GraphReader::builder() {
    if (!builder_) builder_ = make_builder_({});
    return builder_;
}

Object GraphReader::value_of(const graph::Token& token) const {
    switch (token.tag) {
        case graph::Tag::kRecord: {
            const Node& node = nodes_[token.number];
            return node.shown ? node.shown : node.object ? node.object : lost_;
        }
        case graph::Tag::kInteger: {
            const auto half = static_cast<long long>(token.number >> 1);
            return Object::steal(PyLong_FromLongLong(token.number % 2 == 0 ? half : -half - 1));
        }
        case graph::Tag::kFloat:
            return Object::number(std::bit_cast<double>(token.number));
        default:
            return Object::borrow(std::array{Py_None, Py_False, Py_True, Py_NotImplemented, Py_Ellipsis}[token.number]);
    }
}

std::vector<Object> GraphReader::read_row(std::uint32_t& offset, std::uint32_t count, bool shows_loss) const {
    std::vector<Object> row;
    row.reserve(count);
    while (row.size() < count) {
        Object value = value_of(table_.read_token(offset));
        row.push_back(shows_loss || value.get() != lost_.get() ? std::move(value) : Object::none());
    }
    return row;
}

/// An entry whose key is lost is left out.
std::vector<Object> GraphReader::read_keyed_row(std::uint32_t& offset, std::uint32_t count, std::uint32_t stride,
                                                bool& has_open_key) const {
    std::vector<Object> row;
    row.reserve(count);
    for (std::uint32_t at = 0; at < count; at += stride) {
        const graph::Token token = table_.read_token(offset);
        if (token.tag == graph::Tag::kRecord) {
            const Node& key = nodes_[token.number];
            if (key.nesting > kDeepestKey || key.weight > kHeaviestKey)
                throw std::invalid_argument("a key is nested too deeply");
            has_open_key |= key.is_open;
        }
        Object key = value_of(token);
        Object value = stride == 2 ? value_of(table_.read_token(offset)) : Object();
        if (key.get() == lost_.get()) continue;
        row.push_back(std::move(key));
        if (value) row.push_back(value.get() != lost_.get() ? std::move(value) : Object::none());
    }
    return row;
}

Object GraphReader::create_leaf(const graph::Table::Record& record) const {
    const std::string_view bytes = table_.bytes_of(record);
    if (record.kind == graph::Kind::kLost) return lost_;
    if (record.kind == graph::Kind::kBytes)
        return Object::steal(PyBytes_FromStringAndSize(bytes.data(), std::ssize(bytes)));
    if (record.kind == graph::Kind::kInteger)
        return Object::steal(PyLong_FromString(std::string(bytes).c_str(), nullptr, 16));
    PyObject* text = Object::steal(PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "surrogatepass")).release();
    // Python finds an attribute faster by an interned name.
    constexpr std::size_t kLongestName = 40;
    if (bytes.size() <= kLongestName && PyUnicode_IsIdentifier(text) == 1) PyUnicode_InternInPlace(&text);
    return Object::steal(text);
}

void GraphReader::create(Number number) {
    using enum graph::Kind;
    const graph::Table::Record& record = table_.records()[number];
    Node& node = nodes_[number];
    std::uint32_t offset = record.offset;
    if (graph::is_leaf(record.kind)) {
        node.object = create_leaf(record);
    } else if (graph::is_container(record.kind)) {
        node.object = Object::steal(record.kind == kList   ? PyList_New(0)
                                    : record.kind == kDict ? PyDict_New()
                                                           : PySet_New(nullptr));
    } else if (record.kind == kFrozenSet) {
        bool has_open_key = false;
        const Object items = Object::tuple(read_keyed_row(offset, record.count, 1, has_open_key));
        node.object = Object::steal(PyFrozenSet_New(items.get()));
    } else if (record.kind == kInstance) {
        create_object(number, read_row(offset, 1, true));
    } else {
        const std::vector<Object> head = read_row(offset, record.head_count, record.kind != kTuple);
        // A recipe may make a named tuple.
        each_child(number, [&](Number child, bool in_head) {
            if (!in_head) return;
            node.nesting = std::max<int>(node.nesting, std::min(nodes_[child].nesting, kDeepestKey) + 1);
            node.weight = std::min(node.weight + nodes_[child].weight, kHeaviestKey + 1);
        });
        record.kind == kRecipe ? create_object(number, head) : void(node.object = Object::tuple(head));
    }
    node.holds_loss |= node.object.get() == lost_.get();
}

void GraphReader::create_object(Number number, const std::vector<Object>& head) {
    const graph::Table::Record& record = table_.records()[number];
    Node& node = nodes_[number];
    Object recipe;
    if (record.kind == graph::Kind::kInstance) {
        const auto [maker, is_new] = makers_.try_emplace(head[0].get());
        if (is_new) maker->second = builder().attr("plain_maker")({head[0]});
        if (!maker->second.is_none()) {
            node.object = maker->second({head[0]});
            return;
        }
        recipe = Object::tuple({Object::name("new"), head[0]});
    }
    const std::vector<Object> made =
        builder()
            .attr("make")({recipe ? recipe : Object::tuple(head), Object::boolean(record.part_count > 0),
                           Object::integer(number), Object::boolean(node.holds_loss)})
            .items();
    node.object = made.at(0);
    node.shown = made.at(1);
    node.takes_fields = made.at(2).truthy();
    if (!PyTuple_Check(node.object.get())) node.nesting = 0, node.weight = 1;
}

const std::vector<Holding>& GraphReader::holdings_for(PyTypeObject* type) {
    const auto [known, is_new] = holdings_.try_emplace(type);
    if (is_new) known->second = holdings_of(type);
    return known->second;
}

void GraphReader::fill(Number number, Fill which) {
    const graph::Table::Record& record = table_.records()[number];
    Node& node = nodes_[number];
    if (record.part_count == 0 || !node.object || node.object.get() == lost_.get()) return;
    PyTypeObject* type = Py_TYPE(node.object.get());
    std::uint32_t offset = record.offset;
    for (std::uint32_t at = 0; at < record.head_count; ++at) table_.read_token(offset);
    for (const graph::Table::Part& part : table_.parts_of(record)) {
        const Holding holding{part.holding};
        const bool suits = graph::is_container(record.kind) || std::ranges::count(holdings_for(type), holding) > 0;
        if (part.holding == graph::kStatePart || holding == Holding::kAttributes) {
            const graph::Token token = table_.read_token(offset);
            node.takes_fields |= holding == Holding::kAttributes && !suits;
            if (holding == Holding::kAttributes && which != Fill::kHashed) fill_attributes(node, token);
            continue;
        }
        bool is_hashed = false;
        const std::vector<Object> row =
            holds_keys(holding) ? read_keyed_row(offset, part.count, holding == Holding::kSet ? 1 : 2, is_hashed)
                                : read_row(offset, part.count, false);
        if (holding == Holding::kSlots) {
            for (std::size_t at = 0; at < row.size(); at += 2) node.takes_fields |= !has_slot(type, row[at].get());
            if (node.takes_fields || !suits) continue;
        }
        if (!suits) throw std::invalid_argument("an object's class no longer holds what it held");
        if (which == Fill::kAll || is_hashed == (which == Fill::kHashed)) Part(node.object, holding).write(row);
    }
}

/// Only a dict that these bytes have made may become an object's own.
void GraphReader::fill_attributes(Node& node, const graph::Token& token) {
    const Object attributes = token.tag == graph::Tag::kRecord ? nodes_[token.number].object : Object();
    node.takes_fields |=
        !attributes || !PyDict_Check(attributes.get()) || table_.records()[token.number].kind == graph::Kind::kRecipe;
    // The class may have gained a slot for one of them.
    if (!node.takes_fields && std::ranges::count(holdings_for(Py_TYPE(node.object.get())), Holding::kSlots) > 0) {
        node.takes_fields = std::ranges::any_of(
            attributes.items(), [&](const Object& name) { return has_slot(Py_TYPE(node.object.get()), name.get()); });
    }
    if (!node.takes_fields) set_attribute_dict(node.object, attributes);
}

void GraphReader::give_state(Number number) {
    const graph::Table::Record& record = table_.records()[number];
    const Node& node = nodes_[number];
    if (!graph::has_parts(record.kind) || !node.object || node.object.get() == lost_.get()) return;
    const auto parts = table_.parts_of(record);
    if (!node.takes_fields && std::ranges::count(parts, graph::kStatePart, &graph::Table::Part::holding) == 0) return;
    Object attributes = Object::none();
    Object slots = Object::tuple({});
    Object state = Object::tuple({});
    std::uint32_t offset = record.offset;
    for (std::uint32_t at = 0; at < record.head_count; ++at) table_.read_token(offset);
    for (const graph::Table::Part& part : parts) {
        const std::vector<Object> row = read_row(offset, part.count, false);
        if (part.holding == graph::kStatePart) state = Object::tuple(row);
        if (node.takes_fields && Holding{part.holding} == Holding::kAttributes) attributes = row.front();
        if (node.takes_fields && Holding{part.holding} == Holding::kSlots) slots = Object::tuple(row);
    }
    builder().attr("finish")(
        {node.object, attributes, slots, state, Object::integer(number), Object::boolean(node.holds_loss)});
}

}  // namespace emaki
