#pragma once

#include <array>

#include "base/geometry.h"

namespace emaki {

/// x points right, y down, and z towards the viewer.
using Vec3 = std::array<double, 3>;

/// Maps homogeneous points of the 3D stage.
struct Matrix4 {
    std::array<double, 16> cells{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};  ///< Row by row.

    static Matrix4 of(const Affine& flat) {
        return {{flat.xx, flat.xy, 0, flat.shift.x, flat.yx, flat.yy, 0, flat.shift.y, 0, 0, 1, 0, 0, 0, 0, 1}};
    }
    static Matrix4 translation(Vec3 by) { return {{1, 0, 0, by[0], 0, 1, 0, by[1], 0, 0, 1, by[2], 0, 0, 0, 1}}; }
    /// About x, y moves towards z; about y, z towards x; about z, x towards y.
    static Matrix4 rotation(int axis, double degrees) {
        const Affine turn = Affine::rotation(degrees);
        const int first = (axis + 1) % 3;
        const int second = (axis + 2) % 3;
        Matrix4 result;
        result.at(first, first) = result.at(second, second) = turn.xx;
        result.at(first, second) = turn.xy;
        result.at(second, first) = turn.yx;
        return result;
    }

    double& at(int row, int column) { return cells[row * 4 + column]; }
    [[nodiscard]] double at(int row, int column) const { return cells[row * 4 + column]; }

    /// `inner` is applied first.
    Matrix4 operator*(const Matrix4& inner) const {
        Matrix4 product{{}};
        for (int cell = 0; cell < 16; ++cell) {
            for (int step = 0; step < 4; ++step) product.cells[cell] += at(cell / 4, step) * inner.at(step, cell % 4);
        }
        return product;
    }
    /// The same map, with `pivot` as its origin.
    [[nodiscard]] Matrix4 about(Vec3 pivot) const {
        return translation(pivot) * *this * translation({-pivot[0], -pivot[1], -pivot[2]});
    }
    /// Undoes a rotation.
    [[nodiscard]] Matrix4 transposed() const {
        Matrix4 result;
        for (int cell = 0; cell < 16; ++cell) result.cells[cell] = at(cell % 4, cell / 4);
        return result;
    }
    /// One coordinate of a mapped point: 0 to 2 for x, y and z, and 3 for w, which they are not divided by.
    [[nodiscard]] double coordinate(int row, Vec3 point) const {
        return at(row, 0) * point[0] + at(row, 1) * point[1] + at(row, 2) * point[2] + at(row, 3);
    }
    [[nodiscard]] Vec3 apply(Vec3 point) const {
        return {coordinate(0, point), coordinate(1, point), coordinate(2, point)};
    }
};

}  // namespace emaki
