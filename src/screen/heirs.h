#pragma once

#include <functional>

#include "scene/node.h"

// What the nodes of an edited screen keep of those that they replace.
namespace emaki {

/// A viewport, a timer, an input or a moving transform.
struct StatefulNode {
    NodePtr node;
    Value id;
};

/// Those in a tree, in the order written.
std::vector<StatefulNode> stateful_nodes(const NodePtr& root, const std::function<Value(const Node&)>& id_of);

/// Pairs nodes of one kind by their ids, then those that are set up alike, and then the rest in order.
void hand_on_state(std::vector<StatefulNode> olds, std::vector<StatefulNode> heirs);

}  // namespace emaki
