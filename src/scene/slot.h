#pragma once

#include <string>
#include <vector>

#include "scene/node.h"

namespace emaki {

NodePtr make_node(Stage& stage, NodeKind kind);

/// Follows image names, and reads colours and file names, until `value` is None, a description or a node.
/// Throws GameError if it is no displayable.
Value resolve_displayable(Stage& stage, const Value& value);

/// `transform` (one item of an `at` list) around `child`.
Value apply_transform(Stage& stage, const Value& transform, const Value& child);

/// Adds the keys of the pictures that `displayable` may draw, without running the author's code.
void collect_pictures(Stage& stage, const Value& displayable, std::vector<std::string>& keys);

/// `renpy.render`: lays a node out, and gives the node, its width and height, and its corner in that room.
Value measure_for_python(Stage& stage, const NodePtr& node, double width, double height);

/// Keeps the nodes for one displayable. Given a changed one it reuses those that it can, so they keep their clocks.
class Slot {
public:
    /// Returns whether anything changed.
    bool update(Stage& stage, const Value& displayable);
    /// Null for None.
    [[nodiscard]] const NodePtr& node() const { return node_; }
    explicit operator bool() const { return node_ != nullptr; }
    Node* operator->() const { return node_.get(); }
    Node& operator*() const { return *node_; }
    /// For when a node that it was given by handle has changed.
    void invalidate();

private:
    bool update(Stage& stage, const Value& displayable, int depth);

    Value source_;
    NodePtr node_;
    std::vector<Slot> children_;
    bool owns_node_ = false;
};

}  // namespace emaki
