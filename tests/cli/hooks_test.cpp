// Every library's hooks against emaki.hooks. It is here since `cli` is the one library that sees all the others.
#include "cli/hooks.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "analysis/hooks.h"
#include "bind/hooks.h"
#include "embed/python_hooks.h"
#include "explorer/hooks.h"
#include "files/paths.h"
#include "language_server/hooks.h"
#include "session/null_input.h"
#include "session/session.h"
#include "support/temp_folder.h"
#include "test_runner/hooks.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

/// How many arguments each hook of a module is given. An object that is not called has no count.
using ArgumentCounts = std::map<std::string, std::optional<std::size_t>>;
using Modules = std::map<std::string, ArgumentCounts>;
using Names = std::set<std::string>;

std::optional<std::size_t> argument_count(const LazyObject& /*object*/) { return std::nullopt; }

template <class Result, class... Arguments>
std::optional<std::size_t> argument_count(const Hook<Result(Arguments...)>& /*hook*/) {
    return sizeof...(Arguments);
}

template <class... Structs>
Modules modules_of() {
    Modules modules;
    const auto add = [&](auto hooks) {
        for_each_hook(hooks, [&](std::string_view module, std::string_view name, const auto& hook) {
            modules[std::string(module)][std::string(name)] = argument_count(hook);
        });
    };
    (add(Structs{}), ...);
    return modules;
}

Modules declared_modules() {
    return modules_of<SceneHooks, InterpreterHooks, ValueHooks, InterpolationHooks, ErrorHooks, ObjectHooks,
                      ScreenHooks, InteractionHooks, StoryHooks, AudioHooks, LifecycleHooks, ReloadHooks, CheckHooks,
                      explore::ExplorerHooks, TestingHooks, CommandHooks, PackHooks, RecordingHooks, SheetHooks,
                      lsp::EditorHooks>();
}

Names declared_module_names() {
    Names names;
    for (const auto& entry : declared_modules()) names.insert(entry.first);
    return names;
}

/// Those of `names` that are not among `others`.
std::vector<std::string> without(const Names& names, const Names& others) {
    std::vector<std::string> rest;
    std::ranges::set_difference(names, others, std::back_inserter(rest));
    return rest;
}

std::string mismatch(const Object& module, const std::string& name, std::optional<std::size_t> count) {
    if (!module.has_attr(name.c_str())) return "is missing in Python";
    if (!count) return {};
    try {
        const Object signature = Object::import("inspect").attr("signature")({module.attr(name.c_str())});
        signature.attr("bind").call(std::vector(*count, Object::none()));
    } catch (const PythonError& error) {
        return fmt::format("cannot take {} arguments: {}", *count, error.exception().text());
    }
    return {};
}

/// A line for each way in which a module of emaki.hooks differs from its struct.
std::vector<std::string> mismatches(const std::string& module_name, const ArgumentCounts& hooks) {
    Object module;
    Names exported;
    try {
        module = Object::import(("emaki.hooks." + module_name).c_str());
        for (const Object& name : module.attr("__all__").items()) exported.insert(name.text());
    } catch (const PythonError& error) {
        return {fmt::format("{} cannot be read: {}", module_name, error.exception().text())};
    }
    std::vector<std::string> lines;
    for (const auto& [name, count] : hooks) {
        std::string problem = mismatch(module, name, count);
        if (exported.erase(name) == 0 && problem.empty()) problem = "is not in __all__";
        if (!problem.empty()) lines.push_back(fmt::format("{}.{} {}", module_name, name, problem));
    }
    for (const std::string& name : exported) lines.push_back(fmt::format("{}.{} is not in C++", module_name, name));
    return lines;
}

class Hooks : public testing::Test {
protected:
    /// The hooks import `_emaki`, which only a session makes. Python starts once, so that is never ended.
    static void SetUpTestSuite() {
        struct Game {
            Folders folders;
            ManualClock clock;
            Platform platform{folders, clock};
            NullInput input_source;
            Session session{platform, input_source, nullptr};
        };
        static const TempFolder folder;
        folder.write("story.rpy", "label start:\n    return\n");
        [[maybe_unused]] static const Game* const game = new Game{Folders(folder.path(), EMAKI_SOURCE_DIR)};
    }

    /// Puts a module that is not on disk in emaki.hooks.
    static void add_module(const std::string& name, const std::string& source) {
        const Object module = Object::borrow(PyImport_AddModule(("emaki.hooks." + name).c_str()));
        Object::import("builtins").attr("exec")({Object::string(source), module.attr("__dict__")});
    }
};

TEST_F(Hooks, EachModuleHasExactlyTheHooksOfItsStruct) {
    for (const auto& [module, hooks] : declared_modules()) EXPECT_THAT(mismatches(module, hooks), IsEmpty());
}

TEST_F(Hooks, EachModuleHasAStruct) {
    const std::filesystem::path package = path_from_python(Object::import("emaki.hooks").attr("__path__").items()[0]);
    Names found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(package)) {
        if (entry.path().extension() != ".py" || entry.path().stem() == "__init__") continue;
        std::string name = entry.path().lexically_relative(package).replace_extension().generic_string();
        std::ranges::replace(name, '/', '.');
        found.insert(name);
    }
    ASSERT_FALSE(found.empty());
    EXPECT_THAT(without(found, declared_module_names()), IsEmpty()) << "no struct in declared_modules() names these";
}

TEST_F(Hooks, EachStructInTheSourceIsChecked) {
    const std::regex declaration(R"re(EMAKI_HOOKS\(\s*"([^"]+)")re");
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(EMAKI_SOURCE_DIR "/src")) {
        if (!entry.is_regular_file()) continue;
        const std::string text = read_file(entry.path());
        if (text.find("EMAKI_HOOKS") == std::string::npos) continue;
        for (std::sregex_iterator match(text.begin(), text.end(), declaration), end; match != end; ++match)
            found.push_back(match->str(1));
    }
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(declared_module_names()))
        << "each struct needs a module of its own, and a place in declared_modules()";
}

struct SampleHooks {
    Hook<void(int, int)> too_few;
    Hook<void(int)> too_many;
    Hook<void(int)> with_default;
    Hook<void()> no_function;
    Hook<void()> absent;
    Hook<void()> unlisted;
    LazyObject present;

    EMAKI_HOOKS("sample", too_few, too_many, with_default, no_function, absent, unlisted, present)
};

TEST_F(Hooks, TheCheckFindsEachKindOfMismatch) {
    add_module("sample", R"(
__all__ = ["too_few", "too_many", "with_default", "no_function", "absent", "present", "spare"]
def too_few(a): pass
def too_many(a, b): pass
def with_default(a, b=None): pass
def unlisted(): pass
no_function = present = spare = 1
)");
    EXPECT_THAT(mismatches("sample", modules_of<SampleHooks>().at("sample")),
                ElementsAre("sample.absent is missing in Python", StartsWith("sample.no_function cannot take 0"),
                            StartsWith("sample.too_few cannot take 2"), StartsWith("sample.too_many cannot take 1"),
                            "sample.unlisted is not in __all__", "sample.spare is not in C++"));
    EXPECT_THAT(mismatches("nowhere", {}), ElementsAre(StartsWith("nowhere cannot be read")));
}

}  // namespace
}  // namespace emaki
