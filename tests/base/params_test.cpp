#include "base/params.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "base/errors.h"
#include "base/log.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ParamsFile : public testing::Test {
protected:
    Params defaults() {
        std::stringstream text;
        text << std::ifstream(EMAKI_SOURCE_DIR "/resources/params.conf").rdbuf();
        return read_params(text.str(), "defaults", log_);
    }

    Params read(std::string_view text) { return read_params(text, "params.conf", log_, defaults()); }

    std::string error_in(std::string_view text) {
        try {
            read(text);
        } catch (const ScriptError& error) {
            return error.where().text() + ": " + error.problem();
        }
        return "no error";
    }

    std::vector<std::string> warnings_;
    Log log_{[this](const Diagnostic& warning) { warnings_.push_back(warning.text()); }};
};

TEST_F(ParamsFile, TheDefaultsAreTheDocumentedOnes) {
    EXPECT_EQ(defaults(), (Params{.max_size_surfaces_cache = 128,
                                  .max_size_textures_cache = 128,
                                  .count_preload_commands = 5,
                                  .max_fps = 60,
                                  .opengl_vsync = true,
                                  .scale_quality = 2}));
    EXPECT_THAT(warnings_, IsEmpty());
}

TEST_F(ParamsFile, AGameOverridesOnlyTheKeysThatItSets) {
    Params expected = defaults();
    expected.max_size_textures_cache = 0.5;
    expected.window_x = -20;
    expected.window_width = 800;

    EXPECT_EQ(read("max_size_textures_cache = 0.5\nwindow_x = -20\nwindow_width = 1\nwindow_width = 800.0"), expected);
}

TEST_F(ParamsFile, ReadsAFileHoweverItWasSaved) {
    const Params plain = read("max_fps = 30\nwindow_title = Last Bus\n");

    EXPECT_EQ(plain.window_title, "Last Bus");
    EXPECT_EQ(read("\xEF\xBB\xBFmax_fps = 30\r\nwindow_title = Last Bus\r\n"), plain);
    EXPECT_EQ(read("max_fps\u00A0= \u00A030\nwindow_title = Last Bus\u00A0"), plain);
    EXPECT_EQ(read("max_fps=30\rwindow_title=Last Bus"), plain);
    EXPECT_EQ(read("\n  # a = b\n\tMAX_FPS\t=\t'30'  # slow\nwindow_title = Last Bus # ours\n"), plain);
}

TEST_F(ParamsFile, QuotesKeepWhatIsBetweenThem) {
    EXPECT_EQ(read("window_title = \"Bus #9 = late \" # \"ours\"").window_title, "Bus #9 = late ");
    EXPECT_EQ(read("window_title = 'Mina's bus'").window_title, "Mina's bus");
    EXPECT_EQ(read("window_title = \"None\"").window_title, "None");
    EXPECT_EQ(read(R"(window_icon = "gui\new.png")").window_icon, R"(gui\new.png)");
}

TEST_F(ParamsFile, ReadsTheUsualWordsForTrueAndFalse) {
    for (const std::string word : {"True", "true", "YES", "on", "1"}) {
        EXPECT_TRUE(read("window_fullscreen = " + word).window_fullscreen) << word;
    }
    for (const std::string word : {"False", "FALSE", "no", "off", "0"}) {
        EXPECT_FALSE(read("opengl_vsync = " + word).opengl_vsync) << word;
    }
}

TEST_F(ParamsFile, NoneUnsetsAKeyOrLeavesItsDefault) {
    EXPECT_EQ(read("max_fps = None").max_fps, std::nullopt);
    EXPECT_EQ(read("max_fps = 'None'").max_fps, std::nullopt);
    EXPECT_EQ(read("scale_quality = None\nopengl_vsync =\n"), defaults());
}

TEST_F(ParamsFile, ABadValueIsAnErrorAtItsPlace) {
    EXPECT_EQ(error_in("# ours\r\n\r\nscale_quality = 3"),
              "params.conf:3:17: scale_quality must be a whole number from 0 to 2, not '3'");
    EXPECT_EQ(error_in("opengl_vsync = maybe"), "params.conf:1:16: opengl_vsync must be True or False, not 'maybe'");
    for (const std::string value : {"fast", "59.5", "60 fps", "nan", "1e999", "-1", "''"}) {
        EXPECT_THAT(error_in("max_fps = " + value), HasSubstr("max_fps must be a whole number")) << value;
    }
}

TEST_F(ParamsFile, ABadLineIsAnError) {
    EXPECT_EQ(error_in("max_fps 60"), "params.conf:1:1: expected 'key = value'");
    EXPECT_EQ(error_in("window_title = \"Bus"), "params.conf:1:16: a value that starts with a quote must end with it");
    EXPECT_EQ(error_in(std::string_view("\xFF\xFEm\0a\0", 6)), "params.conf:1: save this file as UTF-8");
}

TEST_F(ParamsFile, AnUnknownKeyWarnsWithTheNearestName) {
    EXPECT_EQ(read("window_widht = 800\nmax_fps = 30").max_fps, 30);
    EXPECT_THAT(warnings_, ElementsAre("params.conf:1: unknown key 'window_widht'. Did you mean 'window_width'?"));
}

}  // namespace
}  // namespace emaki
