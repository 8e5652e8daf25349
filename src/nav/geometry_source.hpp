#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace swathe::nav {

// What a level gives to have its navigation built. It is asked from several threads at once.
class GeometrySource {
public:
    virtual ~GeometrySource() = default;

    [[nodiscard]] virtual Bounds bounds() const = 0;
    // Appends at least every triangle that touches `region`.
    virtual void collect(const Bounds& region, std::vector<Triangle>& triangles) const = 0;
};

// Any triangles, in a tree of boxes.
class TriangleList final : public GeometrySource {
public:
    TriangleList() : TriangleList(std::vector<Triangle>()) {}
    explicit TriangleList(std::vector<Triangle> triangles);

    [[nodiscard]] Bounds bounds() const override { return boxes_[1]; }
    void collect(const Bounds& region, std::vector<Triangle>& triangles) const override;

private:
    // The triangles of node n are a range, whose halves belong to nodes 2n and 2n + 1.
    struct Node {
        std::size_t index, begin, end;

        [[nodiscard]] bool is_leaf() const { return end - begin <= 8; }
        [[nodiscard]] std::size_t middle() const { return (begin + end) / 2; }
        [[nodiscard]] Node first_half() const { return {2 * index, begin, middle()}; }
        [[nodiscard]] Node second_half() const { return {2 * index + 1, middle(), end}; }
    };

    void split(Node node);
    void collect_under(Node node, const Bounds& region, std::vector<Triangle>& triangles) const;

    std::vector<Triangle> triangles_;
    std::vector<Bounds> boxes_;  // by node, from 1
};

}  // namespace swathe::nav
