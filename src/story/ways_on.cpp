#include "story/ways_on.h"

#include <algorithm>

namespace emaki {

std::vector<const Statement*> ways_on(const Statement& statement) {
    std::vector<const Statement*> ways;
    const auto enter = [&](const StoryBlock& block) {
        ways.push_back(block.empty() ? statement.next : &block.front());
    };
    const auto aim = [&](const JumpTarget& target) {
        if (target.statement != nullptr) ways.push_back(target.statement);
    };
    if (const auto* jump = statement.as<JumpStatement>()) {
        aim(jump->target);
        return ways;
    }
    if (statement.is<ReturnStatement>()) return {};
    if (const auto* menu = statement.as<MenuStatement>()) {
        for (const MenuItem& item : menu->items) {
            if (!item.is_caption) enter(item.block);
        }
        return ways;
    }
    if (const auto* choice = statement.as<IfStatement>()) {
        for (const IfStatement::Branch& branch : choice->branches) enter(branch.block);
        if (!choice->branches.back().condition) return ways;
    }
    if (const auto* loop = statement.as<WhileStatement>()) enter(loop->block);
    if (const auto* custom = statement.as<CustomStatement>()) std::ranges::for_each(custom->blocks, enter);
    if (const auto* call = statement.as<CallStatement>()) aim(call->target);
    ways.push_back(statement.next);
    return ways;
}

}  // namespace emaki
