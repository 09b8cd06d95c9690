#include "story/atl_keys.h"

#include "story/executor.h"
#include "story/snapshot_data.h"

namespace emaki {

const AtlBlock* atl_of(const Statement& statement) {
    if (statement.is_folded()) return nullptr;
    return statement.visit([](const auto& node) -> const AtlBlock* {
        if constexpr (requires { node.atl; }) return node.atl.get();
        return nullptr;
    });
}

namespace {

std::string full_name(const TransformStatement& transform) { return transform.store + "." + transform.name; }

}  // namespace

Object atl_key(const Program& program, const AtlBlock& block) {
    for (const Statement* statement : program.statements()) {
        if (statement->place.file != block.place.file || atl_of(*statement) != &block) continue;
        const auto* transform = statement->as<TransformStatement>();
        return transform != nullptr ? Object::string(full_name(*transform)) : anchor_data(program, *statement);
    }
    return {};
}

Object find_atl(Story& story, const Object& key) {
    const Statement* found = nullptr;
    if (key.is_string()) {
        for (const Statement* statement : story.program().statements()) {
            const auto* transform = statement->as<TransformStatement>();
            if (transform != nullptr && full_name(*transform) == utf8_of(key.get())) found = statement;
        }
    } else if (const AnchorMatch match = locate(story.program(), read_anchor(key));
               match.kind != AnchorMatch::Kind::nearest) {
        found = match.statement;
    }
    const AtlBlock* block = found != nullptr ? atl_of(*found) : nullptr;
    if (block == nullptr) return {};
    const auto* transform = found->as<TransformStatement>();
    if (transform == nullptr) return Executor(story).make_transform(*block, {});
    return Executor(story).make_transform(*block, transform->parameters);
}

}  // namespace emaki
