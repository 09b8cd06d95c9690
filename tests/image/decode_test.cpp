#include "image/decode.h"

#include <libdeflate.h>

#include "image/formats/formats.h"
#include "image/image_fixture.h"

namespace emaki {
namespace {

using namespace std::string_literals;
using Decoding = ImageTest;

constexpr Pixel kOrange = 0xFF0080FF;
const std::vector<std::string> kSamples{
    "solid_progressive.jpg", "solid_cmyk.jpg", "solid.bmp",          "solid_lossy.webp",
    "clear_palette.png",     "clear.gif",      "clear.webp",         "clear_animated.webp",
    "solid_10_bit.avif",     "clear.avif",     "clear_animated.avif"};

std::string sample(const std::string& name) { return read_file(EMAKI_SOURCE_DIR "/tests/image/files/" + name); }
Surface decoded(std::string_view bytes) { return decode_picture(bytes, PixelPool(0)); }

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string chunk(const std::string& type_and_data) {
    return big_endian(type_and_data.size() - 4) + type_and_data +
           big_endian(libdeflate_crc32(0, type_and_data.data(), type_and_data.size()));
}

/// `kind` is the five last bytes of the header.
std::string png(PixelSize size, const std::string& kind, const std::string& rows, const std::string& chunks = "") {
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
    std::string data(rows.size() + 100, '\0');
    data.resize(libdeflate_zlib_compress(compressor, rows.data(), rows.size(), data.data(), data.size()));
    libdeflate_free_compressor(compressor);
    return "\x89PNG\r\n\x1A\n" + chunk("IHDR" + big_endian(size.width) + big_endian(size.height) + kind) + chunks +
           chunk("IDAT" + data.substr(0, 5)) + chunk("IDAT" + data.substr(5)) + chunk("IEND");
}

TEST_F(Decoding, KnowsEachFormatByItsContent) {
    for (const std::string& name : kSamples) {
        const std::string lie = name + ".png";
        folder_.write(lie, sample(name));
        EXPECT_EQ(cache_.size_of(lie), (PixelSize{32, 16})) << name;
        const Surface surface = get(lie);
        const bool solid = name.starts_with("solid");
        EXPECT_EQ(surface.opaque, solid) << name;
        EXPECT_LE(difference(surface.at(3, 8), kOrange), 4) << name;
        EXPECT_LE(difference(surface.at(28, 8), solid ? kBlue : 0), 4) << name;
    }
}

TEST_F(Decoding, TheFastPngPathAgreesWithLibpngOnEveryFilter) {
    for (const int channels : {3, 4}) {
        for (const int width : {1, 2, 3, 5, 19, 70}) {
            std::string rows;
            for (int y = 0; y < 203; ++y) {
                rows += static_cast<char>(y < 100 ? random_() % 5 : y < 150 ? 4 : 3 + random_() % 2);
                for (int i = 0; i < width * channels; ++i)
                    rows += static_cast<char>(random_() % (y % 2 == 0 ? 3 : 256));
            }
            const std::string kind = channels == 3 ? "\x08\x02\0\0\0"s : "\x08\x06\0\0\0"s;
            // A key colour that no 8-bit pixel has, or that RGBA ignores, sends the file to libpng.
            const Surface slow = decoded(png({width, 203}, kind, rows, chunk("tRNS\x01\x11\x01\xC7\x01\x5A")));
            EXPECT_EQ(difference(decode_plain_png(png({width, 203}, kind, rows), {width, 203}, PixelPool(0)), slow), 0);
        }
    }
}

TEST_F(Decoding, ReadsTheRarerKindsOfPng) {
    const Surface grey = decoded(png({2, 1}, "\x08\0\0\0\0"s, "\0\x40\x80"s, chunk("tRNS\0\x80"s)));
    EXPECT_EQ(grey.at(0, 0), 0xFF404040);
    EXPECT_EQ(grey.at(1, 0), 0U);
    const Surface deep =
        decoded(png({2, 1}, "\x10\x02\0\0\0"s, "\0\x80\x80\0\0\0\0\x80\x81\0\0\0\0"s, chunk("tRNS\x80\x81\0\0\0\0"s)));
    EXPECT_EQ(deep.at(0, 0), 0xFF000080);
    EXPECT_EQ(deep.at(1, 0), 0U);
    const Surface interlaced = decoded(png({2, 1}, "\x08\x02\0\0\x01"s, "\0\xFF\0\0\0\0\0\xFF"s));
    EXPECT_EQ(interlaced.at(0, 0), kRed);
    EXPECT_EQ(interlaced.at(1, 0), kBlue);
}

TEST_F(Decoding, DrawsSvgAtItsStatedSize) {
    const std::string rest = R"( viewBox="0 0 4 2"><rect width="2" height="2" fill="#f00"/></svg>)";
    const Surface drawn = decoded("<?xml version='1.0'?><!-- <svg width='9'> --><svg width='0.5in' height='24'" + rest);
    ASSERT_EQ(drawn.size(), (PixelSize{48, 24}));
    EXPECT_EQ(drawn.at(22, 22), kRed);
    EXPECT_EQ(drawn.at(26, 2), 0U);
    const Surface boxed = decoded("<svg" + rest);
    ASSERT_EQ(boxed.size(), (PixelSize{4, 2}));
    EXPECT_EQ(boxed.at(1, 1), kRed);
    const Surface relative = decoded("<svg width='100%' height='100%'" + rest);
    EXPECT_EQ(difference(relative, boxed), 0);
    EXPECT_THROW(decoded("<svg></svg>"), ImageError);
}

TEST_F(Decoding, RefusesAHugePictureByItsHeader) {
    folder_.write("wide.png", png({16385, 1}, "\x08\x02\0\0\0"s, "x"));
    folder_.write("vast.png", png({12000, 12000}, "\x08\x02\0\0\0"s, "x"));
    EXPECT_NE(problem("wide.png").find("'wide.png': 16385x1 is past the limit"), std::string::npos);
    EXPECT_NE(problem("vast.png").find("'vast.png': 12000x12000 is past the limit"), std::string::npos);
}

TEST_F(Decoding, AHalfWrittenFileIsAnError) {
    const Surface picture = noise({64, 64}, random_, true);
    for (const std::string& bytes : {encode_png(picture), encode_jpeg(picture), sample("solid.bmp")}) {
        EXPECT_THROW(decoded(bytes.substr(0, bytes.size() / 2)), ImageError);
    }
    const std::string jpeg = encode_jpeg(picture);
    EXPECT_EQ(difference(decoded(jpeg.substr(0, jpeg.size() - 2)), decoded(jpeg)), 0);
}

TEST_F(Decoding, AFileCutAnywhereIsAnErrorOrOfItsFullSize) {
    for (const std::string& name : kSamples) {
        const std::string bytes = sample(name);
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            folder_.write(name, bytes.substr(0, length));
            cache_.forget_file(folder_.path() / name);
            ASSERT_TRUE(!problem(name).empty() || get(name).size() == (PixelSize{32, 16})) << name << " " << length;
        }
    }
}

TEST_F(Decoding, FindsTheSizeOfAJpegBehindLongMetadata) {
    const std::string bytes = sample("solid_progressive.jpg");
    folder_.write("a.jpg", bytes.substr(0, 2) + "\xFF\xFE\xF0\x02" + std::string(0xF000, 'x') + bytes.substr(2));
    EXPECT_EQ(cache_.size_of("a.jpg"), (PixelSize{32, 16}));
}

TEST_F(Decoding, WhatIsSavedLoadsAgain) {
    const Surface picture = noise({13, 7}, random_).view({1, 1, 11, 5});
    save_surface(picture, folder_.path() / "new/a.PNG");
    EXPECT_EQ(difference(get("new/a.PNG"), picture), 0);
    save_surface(Surface::filled({9, 9}, kOrange), folder_.path() / "a.jpg");
    EXPECT_LE(difference(get("a.jpg").at(4, 4), kOrange), 2);
    EXPECT_THROW(save_surface(picture, folder_.path() / "a.tiff"), ImageError);
    EXPECT_THROW(save_surface(picture, folder_.path() / "a.jpg/b.png"), ImageError);
}

TEST_F(Decoding, MeasuresAnAvifByItsHeaderAndRefusesAHugeOne) {
    std::string bytes = sample("solid_10_bit.avif");
    const std::string header = bytes.substr(0, bytes.find("mdat") + 4);
    EXPECT_EQ(measure_picture(header), (PixelSize{32, 16}));
    EXPECT_THROW(decoded(header), ImageError);

    folder_.write("vast.avif", bytes.replace(bytes.find("ispe") + 8, 8, big_endian(12000) + big_endian(12000)));
    EXPECT_NE(problem("vast.avif").find("'vast.avif': 12000x12000 is past the limit"), std::string::npos);
}

}  // namespace
}  // namespace emaki
