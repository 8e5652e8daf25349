#pragma once

#include <cstddef>
#include <glm/vec2.hpp>

namespace swathe::ui::menus {

struct Rect {
    float x = 0.0f, y = 0.0f, width = 0.0f, height = 0.0f;

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] glm::vec2 corner() const { return {x, y}; }
    [[nodiscard]] glm::vec2 size() const { return {width, height}; }
    [[nodiscard]] glm::vec2 centre() const { return {x + 0.5f * width, y + 0.5f * height}; }
    [[nodiscard]] bool holds(glm::vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2.0f * across, height - 2.0f * down};
    }
    // One of `count` that stand side by side in this one.
    [[nodiscard]] Rect column(std::size_t index, std::size_t count, float gap) const {
        const float pitch = (width + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
    }
    // One of `count` that lie one under another in this one.
    [[nodiscard]] Rect row(std::size_t index, std::size_t count) const {
        const float pitch = height / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(index), width, pitch};
    }

    // These cut a piece off this one, and return it.
    Rect take_top(float length, float gap = 0.0f) {
        const Rect piece{x, y, width, length};
        y += length + gap;
        height -= length + gap;
        return piece;
    }
    Rect take_bottom(float length, float gap = 0.0f) {
        height -= length + gap;
        return {x, bottom() + gap, width, length};
    }
    Rect take_left(float length, float gap = 0.0f) {
        const Rect piece{x, y, length, height};
        x += length + gap;
        width -= length + gap;
        return piece;
    }
    Rect take_right(float length, float gap = 0.0f) {
        width -= length + gap;
        return {right() + gap, y, length, height};
    }
};

}  // namespace swathe::ui::menus
