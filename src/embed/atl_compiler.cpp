#include "embed/atl_compiler.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/overloaded.h"
#include "embed/placed.h"
#include "scene/tween.h"
#include "scene/uniforms.h"

namespace emaki {
namespace {

/// Counts as Python's own calls do, so that a transform that includes itself ends in a RecursionError.
class RecursionGuard {
public:
    RecursionGuard() {
        if (Py_EnterRecursiveCall(" in a transform that includes itself") != 0) throw PythonError();
    }
    RecursionGuard(const RecursionGuard&) = delete;
    RecursionGuard& operator=(const RecursionGuard&) = delete;
    ~RecursionGuard() { Py_LeaveRecursiveCall(); }
};

class AtlCompiler {
public:
    AtlCompiler(Bridge& bridge, const Object& scope, AtlProgram& program)
        : bridge_(bridge), scope_(scope), program_(program) {}

    AtlSteps block(const AtlBlock& source) {
        AtlSteps steps;
        for (const AtlStatement& statement : source.statements) {
            placed(statement.place, [&] { std::visit([&](const auto& node) { add(node, steps); }, statement.node); });
        }
        return steps;
    }

private:
    Value value(const Code& code) { return code ? bridge_.to_value(bridge_.python().evaluate(code, scope_)) : Value(); }

    double number(const Code& code, double otherwise) {
        if (!code) return otherwise;
        const Value result = value(code);
        if (!result.is_number() || std::isnan(result.number()))
            throw code.place.error(fmt::format("expected a number, not {}", result.describe()));
        return result.number();
    }

    void show(const Value& child, const Value& transition, AtlSteps& steps) {
        program_.children.push_back(child);
        steps.push_back({AtlSwap{child, transition}});
    }

    void add(const AtlInterpolation& line, AtlSteps& steps) {
        AtlMove move{.seconds = std::max(number(line.duration, 0), 0.0), .circles = number(line.circles, 0)};
        if (line.warp_function) {
            move.warper = value(line.warp_function);
        } else if (!line.warper.empty()) {
            const Object own = bridge_.custom_warpers().find(line.warper.c_str());
            move.warper = own ? bridge_.to_opaque(own.get()) : Value(line.warper);
        }
        using Revolution = AtlInterpolation::Revolution;
        move.turn = line.revolution == Revolution::clockwise          ? 1
                    : line.revolution == Revolution::counterclockwise ? -1
                                                                      : 0;
        for (const AtlProperty& property : line.properties) placed(property.place, [&] { add_target(property, move); });
        for (const AtlExpression& expression : line.expressions)
            add_expression(expression, static_cast<bool>(line.duration), move, steps);
        make_mixable(move.targets);
        std::ranges::for_each(move.knots, make_mixable);
        if (move.seconds > 0 || !move.targets.empty()) steps.push_back({std::move(move)});
    }

    void add_target(const AtlProperty& property, AtlMove& move) {
        const PropertyKey key = require_property(property.name, prop_group::kTransform, "a transform");
        const auto set = [&](Settings& settings, const Code& code) {
            const Value given = value(code);
            settings.set(key,
                         key.is(Prop::uniforms) ? with_pair(settings[Prop::uniforms], property.name, given) : given);
        };
        set(move.targets, property.value);
        move.knots.resize(std::max(move.knots.size(), property.knots.size()));
        for (std::size_t knot = 0; knot < property.knots.size(); ++knot) set(move.knots[knot], property.knots[knot]);
    }

    void add_expression(const AtlExpression& expression, bool timed, AtlMove& move, AtlSteps& steps) {
        const Value result = value(expression.value);
        const Description* transform = result.description();
        if (transform != nullptr && transform->kind != NodeKind::kTransform) transform = nullptr;
        if (result.is_number()) {
            steps.push_back({AtlMove{.seconds = std::max(result.number(), 0.0)}});
        } else if (transform == nullptr || expression.with ||
                   (!transform->children.empty() && transform->settings[Prop::atl].is_none())) {
            show(result, value(expression.with), steps);
        } else if (transform->settings[Prop::atl].is_none()) {
            move.targets.merge(transform->settings);
        } else {
            include(*transform, timed, move, steps);
        }
    }

    void include(const Description& transform, bool timed, AtlMove& move, AtlSteps& steps) {
        const auto other = bridge_.compile_atl(transform.settings[Prop::atl]);
        if (timed) {
            for (const AtlStep& step : other->steps) {
                const auto* setting = std::get_if<AtlMove>(&step.action);
                if (setting == nullptr || setting->seconds > 0)
                    throw GameError("only a transform that just sets properties can be moved to");
                move.targets.merge(setting->targets);
            }
            return;
        }
        if (!transform.children.empty()) show(transform.children.front(), {}, steps);
        program_.children.insert(program_.children.end(), other->children.begin(), other->children.end());
        program_.events.insert(other->events.begin(), other->events.end());
        steps.push_back({AtlBranches{.branches = {other->steps}}});
    }

    void add(const AtlBlock& inner, AtlSteps& steps) { steps.push_back({AtlBranches{.branches = {block(inner)}}}); }

    void add(const AtlRepeat& repeat, AtlSteps& steps) {
        constexpr double kMostRounds = 1e9;
        steps.push_back(
            {AtlLoop{repeat.count ? static_cast<int>(std::clamp(number(repeat.count, 0), 0.0, kMostRounds)) : -1}});
    }

    void add(const AtlParallel& parallel, AtlSteps& steps) {
        AtlBranches set;
        for (const AtlBlock& branch : parallel.blocks) set.branches.push_back(block(branch));
        steps.push_back({std::move(set)});
    }

    void add(const AtlChoice& choice, AtlSteps& steps) {
        AtlBranches set{AtlBranches::Mode::kOneAtRandom};
        for (const AtlChoice::Option& option : choice.options) {
            set.weights.push_back(number(option.weight, 1));
            set.branches.push_back(block(option.block));
        }
        steps.push_back({std::move(set)});
    }

    void add(const AtlOn& on, AtlSteps& steps) {
        AtlBranches set{AtlBranches::Mode::kOnEvent};
        for (const AtlOn::Handler& handler : on.handlers) {
            for (const std::string& event : handler.events) {
                set.handlers[event] = set.branches.size();
                program_.events.insert(event);
            }
            set.branches.push_back(block(handler.block));
        }
        steps.push_back({std::move(set)});
    }

    void add(const AtlContains& contains, AtlSteps& steps) { show(value(contains.child), {}, steps); }

    void add(const AtlChildren& children, AtlSteps& steps) {
        Description group{NodeKind::kFixed};
        for (const AtlBlock& child : children.blocks) {
            Description transform{NodeKind::kTransform};
            transform.settings.set(
                Prop::atl,
                bridge_.to_opaque(Object::tuple({Object::integer(bridge_.atl_number(child)), scope_}).get()));
            group.children.emplace_back(std::move(transform));
        }
        show(std::move(group), {}, steps);
    }

    void add(const AtlTime& time, AtlSteps& steps) { steps.push_back({AtlCue{number(time.seconds, 0)}}); }
    static void add(const AtlEvent& event, AtlSteps& steps) { steps.push_back({AtlSignal{event.name}}); }
    void add(const AtlFunction& call, AtlSteps& steps) { steps.push_back({AtlCall{value(call.function)}}); }

    Bridge& bridge_;
    const Object& scope_;
    AtlProgram& program_;
};

void each_code(const AtlBlock& block, const std::function<void(const Code&)>& visit) {
    const auto each_block = [&](const std::vector<AtlBlock>& blocks) {
        for (const AtlBlock& inner : blocks) each_code(inner, visit);
    };
    const auto visit_line = [&](const AtlInterpolation& line) {
        for (const Code* code : {&line.warp_function, &line.duration, &line.circles}) visit(*code);
        for (const AtlProperty& property : line.properties) {
            visit(property.value);
            std::ranges::for_each(property.knots, visit);
        }
        for (const AtlExpression& expression : line.expressions) {
            visit(expression.value);
            visit(expression.with);
        }
    };
    for (const AtlStatement& statement : block.statements) {
        std::visit(Overloaded{
                       visit_line,
                       [&](const AtlBlock& inner) { each_code(inner, visit); },
                       [&](const AtlRepeat& repeat) { visit(repeat.count); },
                       [&](const AtlParallel& parallel) { each_block(parallel.blocks); },
                       [&](const AtlChildren& children) { each_block(children.blocks); },
                       [&](const AtlChoice& choice) {
                           for (const auto& option : choice.options) {
                               visit(option.weight);
                               each_code(option.block, visit);
                           }
                       },
                       [&](const AtlOn& on) {
                           for (const auto& handler : on.handlers) each_code(handler.block, visit);
                       },
                       [&](const AtlContains& contains) { visit(contains.child); },
                       [&](const AtlTime& time) { visit(time.seconds); },
                       [](const AtlEvent& /*event*/) {},
                       [&](const AtlFunction& call) { visit(call.function); },
                   },
                   statement.node);
    }
}

}  // namespace

std::shared_ptr<const AtlProgram> evaluate_atl(Bridge& bridge, const AtlBlock& block, const Object& scope) {
    const RecursionGuard guard;
    auto program = std::make_shared<AtlProgram>();
    program->animation = block.animation;
    program->steps = AtlCompiler(bridge, scope, *program).block(block);
    return program;
}

std::vector<std::string> list_atl_variables(Interpreter& python, const AtlBlock& block) {
    std::vector<std::string> names;
    each_code(block, [&](const Code& code) {
        if (!code) return;
        for (const Object& name : python.compiled_expression(code).attr("co_names").items())
            names.push_back(name.text());
    });
    return names;
}

}  // namespace emaki
