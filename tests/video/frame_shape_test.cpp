#include <gmock/gmock.h>

#include "base/log.h"
#include "support/clips.h"
#include "support/temp_folder.h"
#include "video/video_decoder.h"

namespace emaki {
namespace {

/// One second of 80x48. Its quarters are red and green, over blue and white.
const std::string kQuarters =
    "-f lavfi -i \"color=s=80x48:r=5:d=1,format=gbrp,geq=r='255*eq(lt(X,40),lt(Y,24))':g='255*gte(X,40)'"
    ":b='255*gte(Y,24)',format=yuv420p\" ";

class FrameShape : public testing::Test {
protected:
    std::string encoded(const std::string& arguments, const std::string& name) {
        encode(arguments, folder_.path() / name);
        return read_file(folder_.path() / name);
    }

    /// Empty if there is none.
    Surface frame_of(std::string bytes, VideoPlace place = {}) {
        const auto video = std::make_shared<Video>(Video{"clip", memory_source(std::move(bytes)), 0, 1, true});
        const auto frame =
            make_video_decoder(video, FrameUse::kColor, {}, log_)->frame_at(place, std::chrono::minutes(1));
        return frame ? *frame->picture : Surface{};
    }

    /// The initials of the colours near the corners, in reading order.
    static std::string corners_of(const Surface& frame) {
        std::string initials;
        if (frame.empty()) return initials;
        for (const int y : {4, frame.height - 5}) {
            for (const int x : {4, frame.width - 5}) {
                const Pixel pixel = frame.at(x, y);
                initials += "KRGYBMCW"[(pixel >> 7 & 1) | (pixel >> 14 & 2) | (pixel >> 21 & 4)];
            }
        }
        return initials;
    }

    /// Sets the first two columns of the display matrix in an MP4 file's track header.
    static std::string with_matrix(std::string mp4, std::array<int, 4> matrix) {
        const std::size_t start = mp4.find("tkhd") + 44;
        for (std::size_t at = 0; at < matrix.size(); ++at) {
            const std::string fixed_point{static_cast<char>(matrix[at] >> 8), static_cast<char>(matrix[at]), 0, 0};
            mp4.replace(start + 4 * (at + at / 2), 4, fixed_point);
        }
        return mp4;
    }

    TempFolder folder_;
    std::vector<std::string> warnings_;
    Log log_{[this](const Diagnostic& warning) { warnings_.push_back(warning.text()); }};
};

TEST_F(FrameShape, IsTurnedAndMirroredAsTheFileSays) {
    struct Case {
        std::array<int, 4> matrix;
        const char* corners;
        int width;
    };
    const std::string mp4 = encoded(kQuarters + "-c:v mpeg4", "clip.mp4");

    for (const auto& [matrix, corners, width] :
         {Case{{1, 0, 0, 1}, "RGBW", 80}, Case{{0, 1, -1, 0}, "BRWG", 48}, Case{{-1, 0, 0, -1}, "WBGR", 80},
          Case{{0, -1, 1, 0}, "GWRB", 48}, Case{{-1, 0, 0, 1}, "GRWB", 80}}) {
        const Surface frame = frame_of(with_matrix(mp4, matrix));
        EXPECT_EQ(corners_of(frame), corners);
        EXPECT_EQ(frame.size(), (PixelSize{width, 128 - width})) << corners;
    }
}

TEST_F(FrameShape, WidePixelsAreStretchedBeforeTheTurn) {
    const std::string mp4 = encoded(kQuarters + "-aspect 160:48 -c:v mpeg4", "clip.mp4");
    const Surface narrow = frame_of(encoded(kQuarters + "-aspect 40:48 -c:v libvpx", "clip.webm"));

    EXPECT_EQ(frame_of(mp4).size(), (PixelSize{160, 48}));
    EXPECT_EQ(frame_of(with_matrix(mp4, {0, 1, -1, 0})).size(), (PixelSize{48, 160}));
    EXPECT_EQ(narrow.size(), (PixelSize{40, 48}));
    EXPECT_EQ(corners_of(narrow), "RGBW");
}

TEST_F(FrameShape, AStretchPastTheLimitIsRefused) {
    EXPECT_TRUE(frame_of(encoded(kQuarters + "-vf setsar=r=240:max=1000 -c:v libvpx", "clip.webm")).empty());
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("past the limit")));
}

TEST_F(FrameShape, WebmKeepsItsAlphaThroughALoop) {
    const std::string thirds =
        "-f lavfi -i "
        "\"color=s=96x48:r=5:d=1,format=gbrap,geq=r=255:g=255:b=255:a='127.5*floor(X/32)',format=yuva420p\" ";
    for (const char* codec : {"libvpx", "libvpx-vp9"}) {
        const std::string webm = encoded(thirds + "-y -auto-alt-ref 0 -c:v " + codec, "clip.webm");
        for (const VideoPlace place : {VideoPlace{}, VideoPlace{1, 0.5}}) {
            const Surface frame = frame_of(webm, place);
            ASSERT_FALSE(frame.empty()) << codec;
            EXPECT_FALSE(frame.opaque);
            EXPECT_EQ(frame.at(16, 24), 0);
            EXPECT_NEAR(frame.at(48, 24) >> 24, 127, 4);
            EXPECT_NEAR(frame.at(48, 24) & 255, 127, 6);
            EXPECT_EQ(frame.at(80, 24) >> 24, 255);
        }
    }
}

}  // namespace
}  // namespace emaki
