#pragma once

#include <filesystem>

#include "embed/object.h"
#include "scene/hook.h"

namespace emaki {

/// `emaki image` and `emaki translate`.
struct CommandHooks {
    Hook<Value(std::string_view expression)> evaluate;
    Hook<std::vector<Object>()> translation_settings;

    EMAKI_HOOKS("commands", evaluate, translation_settings)
};

struct PackHooks {
    Hook<std::vector<std::string>()> wanted_fonts;
    /// `fonts` is a dict of where the system has the wanted ones.
    Hook<Object(const std::filesystem::path& program, std::string_view version, std::string_view ffmpeg_libraries,
                std::string_view avif_library, const Object& fonts)>
        describe_engine;
    Hook<void(const Object& engine, const std::filesystem::path& output, std::string_view format,
              std::string_view package)>
        pack;

    EMAKI_HOOKS("tools.packing", wanted_fonts, describe_engine, pack)
};

}  // namespace emaki
