#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/hooks.h"
#include "cli/initialised_game.h"
#include "embed/python_hooks.h"
#include "image/encode.h"

namespace emaki {
namespace {

void print_tree(const OpTrace& step, int depth) {
    const std::string time = step.cached ? "cached" : fmt::format("{:.2f} ms", step.milliseconds);
    const std::string size = fmt::format("{}x{}", step.size.width, step.size.height);
    fmt::print("{:>10}  {:>11}  {:{}}{}\n", time, size, "", 2 * depth, step.label);
    for (const OpTrace& operand : step.operands) print_tree(operand, depth + 1);
}

}  // namespace

int render_image(const std::filesystem::path& folder, const std::string& expression,
                 const std::filesystem::path& output) {
    // The game's folder is about to become the working one.
    const std::filesystem::path target = output.empty() ? output : std::filesystem::absolute(output);
    InitialisedGame game(folder);
    Value picture;
    game.session.guarded([&] {
        const Engine& engine = game.session.engine();
        engine.story.reset_game();
        picture = resolve_displayable(engine.stage, python_hooks<CommandHooks>(&engine.bridge).evaluate(expression));
    });
    const Description* description = picture.description();
    if (description == nullptr || description->kind != NodeKind::kPicture) {
        throw GameError(fmt::format("{} is not a picture: give a file, an image's name or an im.* call", expression));
    }
    if (const Value& problem = description->settings[Prop::text]; !problem.is_none())
        throw GameError(std::string(problem.text()));
    OpTrace trace;
    const SurfacePtr surface = game.platform.surfaces.resolve(description->settings[Prop::picture].text(), trace);
    print_tree(trace, 0);
    if (!target.empty()) save_surface(*surface, target);
    return 0;
}

}  // namespace emaki
