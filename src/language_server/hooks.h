#pragma once

#include <filesystem>

#include "embed/object.h"
#include "scene/hook.h"

namespace emaki::lsp {

/// What `emaki lsp` asks of Python. None of it runs a game's code.
struct EditorHooks {
    Hook<void()> begin;
    /// The tuples that CodeName stands for.
    Hook<std::vector<Object>(std::string_view source, std::string_view before, std::string_view after)> read_names;
    /// What the source adds to the language, as Grammar takes it.
    Hook<std::vector<std::string>(std::string_view source)> read_grammar;
    /// The engine's names in a namespace such as "" or "renpy.music": each with its sort and its parameters.
    Hook<std::vector<Object>(std::string_view owner)> engine_names;
    /// What the manual says of one, in Markdown.
    Hook<std::string(std::string_view name)> manual_entry;
    /// The op string that an expression of `im` functions and constants gives, or else the first string in it.
    Hook<std::string(std::string_view expression)> picture_of;
    /// Empty for a URI that is no file's.
    Hook<std::string(std::string_view uri)> path_of_uri;
    Hook<std::string(const std::filesystem::path& path)> uri_of_path;
    Hook<std::string(const Object& bytes)> base64_of;

    EMAKI_HOOKS("tools.editor", begin, read_names, read_grammar, engine_names, manual_entry, picture_of, path_of_uri,
                uri_of_path, base64_of)
};

}  // namespace emaki::lsp
