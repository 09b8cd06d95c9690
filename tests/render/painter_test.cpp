#include "image/op_string.h"
#include "render/atlas.h"
#include "render/canvas.h"
#include "render/pixel_checks.h"

namespace emaki {
namespace {

using Kind = GroupEffect::Kind;

constexpr PixelSize kSize{100, 100};
constexpr Rect kAll{0, 0, 100, 100};
constexpr ColorMatrix kRedToGreen{0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

Color white_in_red_rim(int x, int y) { return x >= 1 && x < 7 && y >= 1 && y < 7 ? kWhite : kRed; }

Affine turned_about(Vec2 centre, double degrees) {
    return Affine::translation(centre) * Affine::rotation(degrees).moved(centre * -1);
}

class Painting : public testing::Test, protected RenderStage {
protected:
    int draw_calls() {
        renderer.finish();
        return renderer.stats().draw_calls;
    }

    Surface shoot_group(const GroupEffect& effect, const std::vector<Drawing>& layers, const Paint& paint = {}) {
        return shoot(kSize, [&](Painter& painter) {
            painter.begin_group(kAll, paint, effect);
            for (const Drawing& layer : layers) {
                if (&layer != layers.data()) painter.next_layer();
                layer(painter);
            }
            painter.end_group();
        });
    }

    static Drawing filled(Color color, Rect box = kAll) {
        return [=](Painter& painter) { painter.solid(box, color, {}); };
    }
};

TEST(Canvas, FitsAWindowBetweenBars) {
    const Canvas wide({1280, 720}, {1000, 360});
    EXPECT_EQ(wide.scale(), 0.5F);
    EXPECT_EQ(wide.box(), (PixelRect{180, 0, 640, 360}));
    EXPECT_EQ(wide.to_canvas({190, 20}), (Vec2{20, 40}));
    EXPECT_EQ(wide.to_window({20, 40}), (Vec2{190, 20}));
    EXPECT_EQ(Canvas({1280, 720}, {1280, 721}).box(), (PixelRect{0, 0, 1280, 720}));
    EXPECT_EQ(Canvas({1280, 720}, {0, 0}).box(), (PixelRect{0, 0, 1, 1}));
}

TEST_F(Painting, APictureCoversTheSameShareOfTheCanvasInAnyWindow) {
    add_picture("quarter.png", {960, 540}, kRed);
    for (const PixelSize window_size : {PixelSize{640, 360}, {801, 600}, {1333, 411}, {200, 900}}) {
        const Surface shot = shoot({1920, 1080}, window_size, [](Painter& painter) {
            painter.solid({-500, -500, 4000, 4000}, kBlue, {});
            draw(painter, "quarter.png");
        });
        const PixelRect box = Canvas({1920, 1080}, window_size).box();
        const int red = count_pixels(shot, kRed);
        EXPECT_NEAR(red, box.width * box.height / 4.0, box.width);
        EXPECT_EQ(red + count_pixels(shot, kBlue), box.width * box.height);
        EXPECT_EQ(count_pixels(shot, kBlack), shot.width * shot.height - box.width * box.height);
        EXPECT_EQ(color_at(shot, box.x, box.y), kRed);
    }
}

TEST_F(Painting, OnlyThePaintedPartOfALargeLayerIsUploaded) {
    // A patch that ends with its tile, so that filtering spreads it into a tile that is otherwise clear.
    constexpr int kEdge = Texture::kTileSide;
    const auto patch = [](int x, int y) { return x >= -9 && x < 0 && y >= -4 && y < 7 ? checkers(x, y) : kClear; };
    add_picture("layer.png", {3 * kEdge, 2 * kEdge}, [&](int x, int y) { return patch(x - kEdge, y - kEdge); });
    add_picture("patch.png", {32, 32}, [&](int x, int y) { return patch(x - 16, y - 16); });
    for (const float zoom : {1.0F, 3.0F}) {
        const auto shoot_around = [&](const std::string& key, float middle) {
            const float corner = 50 - middle * zoom;
            return shoot(kSize, [&](Painter& painter) { draw(painter, key, at(corner, corner, zoom)); });
        };
        const Surface expected = shoot_around("patch.png", 16);
        const Surface found = shoot_around("layer.png", kEdge);
        EXPECT_TRUE(shows(
            found, all_of(found), [&](int x, int y) { return color_at(expected, x, y); }, 2));
    }
    renderer.finish();
    EXPECT_LT(renderer.stats().texture_bytes, 8000U);
}

TEST_F(Painting, ACentredCheckerboardIsExactAtOddSizes) {
    add_picture("small.png", {33, 17}, checkers);
    add_picture("tiled.png", {601, 515}, checkers);
    for (const PixelSize window_size : {PixelSize{700, 600}, {701, 600}, {700, 603}}) {
        const PixelRect box = Canvas({700, 600}, window_size).box();
        const Surface small =
            shoot({700, 600}, window_size, [](Painter& p) { draw(p, "small.png", at(333.5F, 291.5F)); });
        EXPECT_TRUE(shows(small, {box.x + 334, box.y + 292, 33, 17}, checkers));
        const Surface tiled =
            shoot({700, 600}, window_size, [](Painter& p) { draw(p, "tiled.png", at(49.5F, 42.5F)); });
        EXPECT_TRUE(shows(tiled, {box.x + 50, box.y + 43, 601, 515}, checkers));
    }
}

TEST_F(Painting, NearestSamplingAtAWholeMultipleRepeatsEachTexel) {
    add_picture("board.png", {9, 9}, checkers);
    Paint paint = at(10.3F, 10.5F);
    paint.nearest = true;
    const Surface shot = shoot(kSize, {300, 300}, [&](Painter& p) { draw(p, "board.png", paint); });
    EXPECT_TRUE(shows(shot, {31, 32, 27, 27}, [](int x, int y) { return checkers(x / 3, y / 3); }));
}

TEST(PaintingOptions, ScaleQualityZeroNeverFilters) {
    RenderStage stage({.scale_quality = 0});
    stage.add_picture("board.png", {40, 40}, checkers);
    for (const float zoom : {0.3F, 1.7F}) {
        const Surface shot = stage.shoot({12, 12}, [&](Painter& p) { draw(p, "board.png", at(0, 0, zoom)); });
        EXPECT_EQ(count_pixels(shot, kWhite) + count_pixels(shot, kBlue), 12 * 12);
    }
}

TEST_F(Painting, SubpixelPlacementBlendsNeighbours) {
    add_picture("stripes.png", {10, 10}, [](int x, int) { return x % 2 == 0 ? kWhite : kBlack; });
    Paint paint = at(10.5F, 10);
    paint.subpixel = true;
    EXPECT_TRUE(shows(shoot(kSize, [&](Painter& p) { draw(p, "stripes.png", paint); }), {11, 10, 8, 10}, grey(128), 1));
}

TEST_F(Painting, TouchingPicturesLeaveNoSeamAndDoNotOverlap) {
    add_picture("tile.png", {5, 5}, kWhite);
    for (const int side : {70, 130, 150, 113}) {
        for (const float zoom : {1.0F, 1.1F}) {
            const Surface shot = shoot(kSize, {side, side}, [&](Painter& painter) {
                for (int row = 0; row < 20; ++row) {
                    for (int column = 0; column < 20; ++column) {
                        const Vec2 corner{column * 5.0F, row * 5.0F};
                        draw(painter, "tile.png", {Affine::scaling({zoom, zoom}).moved(corner), 0.6F});
                    }
                }
            });
            EXPECT_TRUE(shows(shot, all_of(shot), grey(153), 1)) << side << " at " << zoom;
        }
    }
}

TEST_F(Painting, APartIsNotSampledOutside) {
    add_picture("rim.png", {8, 8}, white_in_red_rim);
    const std::vector<Drawing> ways{[](Painter& p) {
                                        draw(p, crop_key("rim.png", {1, 1, 6, 6}), at(10, 10, 20));
                                    },
                                    [](Painter& p) {
                                        PictureHandle picture("rim.png");
                                        p.picture(picture, {1, 1, 6, 6}, {0, 0, 6, 6}, at(10, 10, 20));
                                    },
                                    [](Painter& p) {
                                        p.push_clip({0, 0, 6, 6}, at(10, 10, 20).transform);
                                        draw(p, "rim.png", at(-10, -10, 20));
                                    }};
    for (const Drawing& way : ways) {
        const Surface shot = shoot({140, 140}, way);
        EXPECT_TRUE(shows(shot, {10, 10, 120, 120}, kWhite));
        EXPECT_EQ(count_pixels(shot, kBlack), 140 * 140 - 120 * 120);
    }
}

TEST_F(Painting, ATurnedCropBringsNothingBack) {
    add_picture("rim.png", {8, 8}, white_in_red_rim);
    const Affine place = turned_about({50, 50}, 30) * at(20, 20, 10).transform;
    const Surface shot = shoot(kSize, [&](Painter& painter) {
        painter.push_clip({0, 0, 6, 6}, place);
        draw(painter, "rim.png", {place.moved({-1, -1})});
    });
    EXPECT_NEAR(count_pixels(shot, kWhite), 3600, 20);
    EXPECT_EQ(count_pixels(shot, kWhite) + count_pixels(shot, kBlack), 100 * 100);
}

TEST_F(Painting, APartOutsideThePictureIsTransparent) {
    add_picture("red.png", {10, 10}, kRed);
    const Surface shot = shoot(kSize, [](Painter& painter) {
        PictureHandle picture("red.png");
        painter.picture(picture, {-10, 5, 50, 50}, kAll, {});
    });
    EXPECT_TRUE(shows(shot, {20, 0, 20, 10}, kRed));
    EXPECT_EQ(count_pixels(shot, kBlack), 100 * 100 - 200);
}

TEST_F(Painting, NeighboursInTheAtlasAreNeverSampled) {
    add_picture("red.png", {8, 8}, kRed);
    add_picture("white.png", {8, 8}, kWhite);
    submit(kSize, kSize, [](Painter& painter) {
        for (const char* key : {"red.png?1", "white.png", "red.png?2"}) draw(painter, key);
    });
    const Surface shot = shoot(kSize, [](Painter& p) {
        draw(p, "white.png", {turned_about({50, 50}, 20) * at(20, 20, 7.3F).transform});
    });
    EXPECT_GT(count_pixels(shot, kWhite), 3300);
    EXPECT_EQ(count_pixels(shot, kWhite) + count_pixels(shot, kBlack), 100 * 100);
}

TEST_F(Painting, AWhiteDiscHasNoDarkEdge) {
    add_picture("disc.png", {40, 40}, [](int x, int y) { return std::hypot(x - 20, y - 20) < 15 ? kWhite : kClear; });
    const Surface shot = shoot(kSize, [](Painter& painter) {
        painter.solid(kAll, kWhite, {});
        draw(painter, "disc.png", {turned_about({40, 40}, 33) * at(5, 5, 1.7F).transform});
        draw(painter, "disc.png", at(80, 80, 0.3F));
        painter.begin_group(kAll, {}, {Kind::kBlur, 9});
        draw(painter, "disc.png", at(50, 10));
    });
    EXPECT_TRUE(shows(shot, all_of(shot), kWhite, 1));
}

TEST_F(Painting, TilesMeetWithoutASeamWhenEnlargedOrTurned) {
    // The ramp runs across the first edge between tiles.
    add_picture("wide.png", {600, 600}, [](int x, int) { return grey(std::clamp((x - 505) * 20, 0, 255)); });
    const Surface enlarged = shoot(kSize, [](Painter& p) { draw(p, "wide.png", at(-5055, -5055, 10)); });
    EXPECT_TRUE(shows(
        enlarged, all_of(enlarged), [](int x, int) { return grey(2 * x + 1); }, 1));

    add_picture("white.png", {1100, 1100}, kWhite);
    const Surface turned = shoot(kSize, [](Painter& p) {
        draw(p, "white.png", {turned_about({50, 50}, 17).moved({-460, -460}), 0.6F});
    });
    EXPECT_TRUE(shows(turned, all_of(turned), grey(153), 1));
}

TEST_F(Painting, TrimmedTilesMeetWithoutAHoleWhenTurned) {
    // The two tiles have painted boxes of different heights.
    add_picture("steps.png", {1020, 500},
                [](int x, int y) { return x > 520 || (y > 93 && y < 387) ? kWhite : kClear; });
    for (int step = 1; step < 60; ++step) {
        const Surface shot = shoot(kSize, [&](Painter& p) {
            draw(p, "steps.png", {turned_about({50, 50}, step * 1.37).moved({-460, -190}), 0.6F});
        });
        ASSERT_TRUE(shows(shot, all_of(shot), grey(153), 1)) << step;
    }
}

TEST_F(Painting, BelowHalfSizeAReducedCopyIsDrawn) {
    add_picture("lines.png", {800, 800}, [](int x, int) { return x % 8 == 0 ? kWhite : kBlack; });
    const Surface shot = shoot({90, 90}, [](Painter& p) { draw(p, "lines.png", at(0, 0, 0.12F)); });
    EXPECT_TRUE(shows(shot, all_of(shot), grey(32), 2));
    EXPECT_EQ(renderer.stats().texture_bytes, 100U * 100 * 4);
    EXPECT_TRUE(surfaces.find(reduced_key("lines.png")));
}

TEST_F(Painting, AReducedPartIsNotSampledOutside) {
    add_picture("rim.png", {200, 200},
                [](int x, int y) { return x >= 13 && x < 173 && y >= 13 && y < 173 ? kWhite : kRed; });
    const Surface shot = shoot({30, 30}, [](Painter& painter) {
        PictureHandle picture("rim.png");
        painter.picture(picture, {13, 13, 160, 160}, {0, 0, 30, 30}, {});
    });
    EXPECT_TRUE(shows(shot, all_of(shot), kWhite));
}

TEST_F(Painting, FlipsAndQuarterTurnsAreExact) {
    add_picture("pair.png", {2, 1}, [](int x, int) { return x == 0 ? kRed : kBlue; });
    const Surface shot = shoot(kSize, [](Painter& painter) {
        draw(painter, "pair.png", {Affine{-1, 0, 0, 1, {12, 10}}});
        draw(painter, "pair.png", {Affine::translation({21.2F, 10}) * Affine::rotation(90)});
    });
    EXPECT_TRUE(shows(shot, {10, 10, 2, 1}, [](int x, int) { return x == 0 ? kBlue : kRed; }));
    EXPECT_TRUE(shows(shot, {20, 10, 1, 2}, [](int, int y) { return y == 0 ? kRed : kBlue; }));
}

TEST_F(Painting, AlphaAdditiveAndMatrixApply) {
    add_picture("red.png", {10, 10}, kRed);
    const Surface shot = shoot(kSize, [](Painter& painter) {
        painter.solid(kAll, kBlue, {});
        draw(painter, "red.png", {at(0, 0).transform, 0.2F});
        draw(painter, "red.png", {at(10, 0).transform, 1, 1});
        draw(painter, "red.png", {at(20, 0).transform, 1, 0, &kRedToGreen});
        painter.solid({30, 0, 10, 10}, kRed, {{}, 0.2F, 1, &kRedToGreen});
        draw(painter, "red.png", at(40, 0));
    });
    const std::array<Color, 5> expected{{{51, 0, 204}, {255, 0, 255}, kGreen, {0, 51, 255}, kRed}};
    EXPECT_TRUE(shows(
        shot, {0, 0, 50, 10}, [&](int x, int) { return expected[x / 10]; }, 1));
}

TEST_F(Painting, AThinRuleShowsWhereverItLies) {
    for (int y = 10; y < 20; ++y) {
        const Surface shot = shoot(kSize, {40, 40}, filled(kWhite, {0, static_cast<float>(y), 100, 1}));
        EXPECT_EQ(count_pixels(shot, kWhite), 40);
    }
}

TEST_F(Painting, NumbersThatAreNotFiniteOrFarOutDoNoHarm) {
    add_picture("red.png", {10, 10}, kRed);
    const TextLayout text = lay_out(fonts, "a");
    for (const float bad : {NAN, INFINITY, -1e30F, 0.0F}) {
        const Surface shot = shoot(kSize, [&](Painter& painter) {
            for (const Paint& paint :
                 {at(-20, -20, bad), at(bad - 200, bad - 200), Paint{Affine{0, bad, bad, 0, {-9, -9}}}}) {
                draw(painter, "red.png", paint);
                draw(painter, text, paint);
                painter.solid(kAll, kRed, paint);
                painter.push_clip(kAll, paint.transform);
                painter.begin_group(kAll, paint, {Kind::kBlur, bad});
                painter.solid(kAll, kRed, {});
                painter.end_group();
                painter.pop_clip();
            }
        });
        EXPECT_TRUE(shows(shot, all_of(shot), kBlack)) << bad;
    }
}

TEST_F(Painting, SpritesSolidsTextAndClipsTakeOneDrawCall) {
    add_picture("red.png", {10, 10}, kRed);
    const TextLayout text = lay_out(fonts, "Hello");
    submit(kSize, kSize, [&](Painter& painter) {
        draw(painter, "red.png", at(0, 0, 3));
        painter.push_clip({5, 5, 50, 50}, {});
        painter.solid({0, 40, 100, 40}, {0, 0, 0, 128}, {});
        draw(painter, text);
        painter.push_clip({5, 5, 50, 50}, Affine::rotation(10));
        draw(painter, "red.png", {Affine::rotation(5), 0.5F, 1});
    });
    EXPECT_EQ(draw_calls(), 1);
}

TEST_F(Painting, ASwarmLooksAsItsSpritesDoOneByOne) {
    add_picture("flake.png", {7, 4}, [](int x, int y) { return Color{255, grey(x * 40).g, grey(y * 80).b, 40}; });
    add_picture("clear.png", {40, 1}, kClear);  // Too wide for a point.
    const auto swarm = [&](bool interrupted, bool grouped) {
        return shoot(kSize, {121, 100}, [&](Painter& painter) {
            painter.solid({0, 0, 50, 50}, kBlue, {});
            if (grouped) painter.begin_group({9, 5, 80, 90}, {}, {});
            painter.push_clip({3, 0, 120, 90}, {});
            for (int count = 0; count < 3000; ++count) {
                draw(painter, "flake.png",
                     {at(count * 37 % 107 - 5, count * 11 % 97 - 3).transform, count % 2 == 0 ? 1 : 0.5F});
                if (interrupted) draw(painter, "clear.png", at(40, 40));
            }
        });
    };
    for (const bool grouped : {false, true}) {
        const Surface one_by_one = swarm(true, grouped);
        const int calls = draw_calls();
        const Surface together = swarm(false, grouped);
        EXPECT_TRUE(shows(together, all_of(together), [&](int x, int y) { return color_at(one_by_one, x, y); }));
        EXPECT_LE(draw_calls(), calls + 1);
    }
}

TEST_F(Painting, WhatAnOpaqueLayerHidesIsSkipped) {
    add_picture("red.png", {200, 200}, kRed);
    for (const int side : {200, 300}) {
        const auto cover_with = [&](float alpha) {
            return shoot({side, side}, [&](Painter& painter) {
                draw(painter, "red.png?tinted", {{}, 1, 0, &kRedToGreen});  // It would take a call of its own.
                draw(painter, "red.png", {{}, alpha});
            });
        };
        EXPECT_TRUE(shows(cover_with(1), {0, 0, 200, 200}, kRed));
        EXPECT_EQ(draw_calls(), 1);
        EXPECT_TRUE(shows(cover_with(0.8F), {0, 0, 200, 200}, Color{204, 51, 0}, 1));
        EXPECT_EQ(draw_calls(), 2);
    }
}

TEST_F(Painting, ClipsNestAndEnd) {
    const Surface shot = shoot(kSize, {200, 200}, [](Painter& painter) {
        painter.push_clip({10, 10, 50, 50}, {});
        painter.push_clip({0, 0, 80, 80}, Affine::translation({30, 20}));
        EXPECT_EQ(painter.visible_bounds(), (Rect{30, 20, 30, 40}));
        painter.solid(kAll, kRed, {});
        painter.pop_clip();
        painter.pop_clip();
        painter.solid({90, 90, 10, 10}, kBlue, {});
    });
    EXPECT_TRUE(shows(shot, {60, 40, 60, 80}, kRed));
    EXPECT_EQ(count_pixels(shot, kRed), 60 * 80);
    EXPECT_EQ(count_pixels(shot, kBlue), 20 * 20);
}

TEST_F(Painting, TurnedClipsIntersect) {
    const auto area_within = [&](double first, double second) {
        const Surface shot = shoot(kSize, [&](Painter& painter) {
            painter.push_clip({20, 20, 60, 60}, turned_about({50, 50}, first));
            painter.push_clip({20, 20, 60, 60}, turned_about({50, 50}, second) * Affine{-1, 0, 0, 1, {100, 0}});
            painter.solid(kAll, kRed, {});
        });
        return count_pixels(shot, kRed);
    };
    EXPECT_NEAR(area_within(10, 10), 3600, 20);
    EXPECT_NEAR(area_within(10, 55), 3600 * 2 * (std::sqrt(2) - 1), 20);  // An octagon.
}

TEST_F(Painting, AGlyphLandsOnWholePixelsAtTheWindowsScale) {
    const GlyphKey key = lay_out(fonts, "g").glyphs.at(0).key;
    for (const auto& [side, zoom] : {std::pair{100, 1.0F}, {150, 1.0F}, {100, 2.0F}}) {
        const float scale = side / 100.0F * zoom;
        const GlyphBitmap bitmap = fonts.rasterize(key, scale);
        const Paint paint = at(0.2F, 0.1F, zoom);
        const Surface shot = shoot(kSize, {side, side}, [&](Painter& p) {
            p.glyph(key, {10.1F, 30.1F}, kWhite, paint);
        });
        const PixelRect box{static_cast<int>(10 * scale) + bitmap.left, static_cast<int>(30 * scale) + bitmap.top,
                            bitmap.width, bitmap.height};
        EXPECT_TRUE(shows(shot, box, [&](int x, int y) { return grey(bitmap.pixels[y * bitmap.width + x]); })) << scale;
    }
    EXPECT_EQ(renderer.stats().uploads, 0U);
}

TEST_F(Painting, TurnedTextKeepsItsInk) {
    const TextLayout text = lay_out(fonts, "Hill");
    const auto ink = [&](double degrees) {
        const Surface shot = shoot(kSize, [&](Painter& p) {
            draw(p, text, {turned_about({50, 50}, degrees).moved({30, 40})});
        });
        double sum = 0;
        count_pixels(shot, [&](Color color) { return (sum += color.r) > 0; });
        return sum;
    };
    ASSERT_GT(ink(0), 0);
    EXPECT_NEAR(ink(25) / ink(0), 1, 0.02);
}

TEST_F(Painting, AFlattenedGroupFadesAsOnePicture) {
    const Drawing overlapping = [](Painter& painter) {
        painter.solid({0, 0, 60, 100}, kRed, {});
        painter.solid({40, 0, 60, 100}, kRed, {});
    };
    const Surface shot = shoot_group({}, {overlapping}, {{}, 0.6F, 0, &kRedToGreen});
    EXPECT_TRUE(shows(shot, all_of(shot), Color{0, 153, 0}, 1));
}

TEST_F(Painting, GroupsNestAndKeepToTheirBoundsAndClips) {
    add_picture("board.png", {100, 100}, checkers);
    const Surface shot = shoot(kSize, [](Painter& painter) {
        painter.push_clip({0, 0, 100, 50}, {});
        painter.begin_group({0, 0, 60, 60}, at(10, 10), {});
        painter.begin_group({20, 20, 80, 80}, {}, {Kind::kDissolve, 0});
        draw(painter, "board.png");
        painter.end_group();
        painter.solid({0, 0, 20, 20}, kRed, {});
        painter.end_group();
        painter.begin_group({200, 0, 10, 10}, {}, {});
        EXPECT_TRUE(painter.visible_bounds().empty());
        painter.solid(kAll, kGreen, {});
    });
    EXPECT_TRUE(shows(shot, {20, 20, 50, 30}, checkers));
    EXPECT_TRUE(shows(shot, {10, 10, 10, 10}, kRed));
    EXPECT_EQ(count_pixels(shot, kBlack), 100 * 100 - 50 * 30 - 10 * 10);
}

TEST_F(Painting, DissolveMixesItsLayers) {
    const Surface shot = shoot_group({Kind::kDissolve, 0.2F}, {filled(kRed), filled(kBlue, {0, 0, 50, 100})});
    EXPECT_TRUE(shows(shot, {0, 0, 50, 100}, Color{204, 0, 51}, 1));
    EXPECT_TRUE(shows(shot, {50, 0, 50, 100}, Color{204, 0, 0}, 1));
}

TEST_F(Painting, ImageDissolveTakesTheWhitePartsFirst) {
    add_picture("steps.png", {100, 100}, [](int x, int) { return x < 30 ? kWhite : x < 60 ? grey(128) : kBlack; });
    const std::vector<Drawing> layers{filled(kRed), filled(kBlue), [](Painter& p) { draw(p, "steps.png"); }};
    for (const bool reverse : {false, true}) {
        const Surface half = shoot_group({Kind::kImageDissolve, 0.5F, 64, reverse}, layers);
        EXPECT_TRUE(shows(half, {0, 0, 30, 100}, reverse ? kRed : kBlue));
        EXPECT_TRUE(shows(half, {30, 0, 30, 100}, Color{128, 0, 128}, 3));
        EXPECT_TRUE(shows(half, {60, 0, 40, 100}, reverse ? kBlue : kRed));
        EXPECT_TRUE(shows(shoot_group({Kind::kImageDissolve, 0, 64, reverse}, layers), all_of(half), kRed));
        EXPECT_TRUE(shows(shoot_group({Kind::kImageDissolve, 1, 64, reverse}, layers), all_of(half), kBlue));
    }
}

TEST_F(Painting, MasksAndAlphaDissolvesReadAlpha) {
    const Drawing left_half = filled(kBlack, {0, 0, 50, 100});
    for (const bool reverse : {false, true}) {
        const PixelRect chosen{reverse ? 50 : 0, 0, 50, 100};
        const PixelRect other{reverse ? 0 : 50, 0, 50, 100};
        const Surface masked = shoot_group({.kind = Kind::kAlphaMask, .reverse = reverse}, {filled(kRed), left_half});
        EXPECT_TRUE(shows(masked, chosen, kRed));
        EXPECT_TRUE(shows(masked, other, kBlack));
        const Surface mixed =
            shoot_group({.kind = Kind::kAlphaDissolve, .reverse = reverse}, {filled(kRed), filled(kBlue), left_half});
        EXPECT_TRUE(shows(mixed, chosen, kBlue));
        EXPECT_TRUE(shows(mixed, other, kRed));
    }
}

TEST_F(Painting, BlurSoftensAnEdgeAndKeepsTheBorder) {
    for (const float radius : {4.0F, 20.0F}) {
        const Surface shot = shoot_group({Kind::kBlur, radius}, {filled(kWhite, {0, 0, 50, 100})});
        const auto gaussian_edge = [&](int x, int) {
            return grey(std::lround(127.5 * std::erfc((x - 49.5) / (radius / 2 * std::sqrt(2)))));
        };
        EXPECT_TRUE(shows(shot, all_of(shot), gaussian_edge, 8)) << radius;
        EXPECT_TRUE(shows(shot, {0, 0, 10, 100}, kWhite, 1));
    }
}

TEST_F(Painting, PixellateAveragesEachCell) {
    add_picture("ramp.png", {100, 100}, [](int x, int) { return grey(2 * x); });
    const Surface shot = shoot_group({Kind::kPixellate, 8}, {[](Painter& p) { draw(p, "ramp.png"); }});
    EXPECT_TRUE(shows(
        shot, {0, 0, 96, 100}, [](int x, int) { return grey(x / 8 * 16 + 7); }, 1));
}

}  // namespace
}  // namespace emaki
