#pragma once

#include <optional>

#include "ui/menus/rect.hpp"
#include "ui/painter.hpp"

namespace swathe::ui::menus {

// Names a control from one frame to the next.
enum class Id : std::size_t { none };  // NOLINT(performance-enum-size): it holds a hash
[[nodiscard]] Id id_of(std::string_view name, std::size_t index = 0);

// How the highlight shows: as a solid bar under dark words, a wash under light ones, or a frame.
enum class Look : std::uint8_t { solid, wash, frame };

// The share of the way to its goal that anything in the menus moves in that time.
[[nodiscard]] float easing(float seconds);

// Which of a screen's controls the keys work, and the highlight that glides to it.
class Focus {
public:
    Id on = Id::none;
    Id held = Id::none;  // by the pointer, until its button is let go

    // Goes to the first stop of the next pass.
    void restart() { on = Id::none; }
    void forget_stops() { stops_.clear(); }
    void add_stop(Id id, Rect rect) { stops_.push_back({id, rect}); }
    // To the nearest stop that way, or round from the bottom to the top. False if there is none.
    bool step(glm::vec2 direction);
    // Goes to the nearest stop, if the one that it was on has gone.
    void settle();

    void aim(Rect rect, Look look);
    void glide(float seconds);
    // The share of `rect` that a solid highlight lies under.
    [[nodiscard]] float cover(Rect rect) const;
    void paint(const Painter& painter, glm::vec4 colour) const;

private:
    struct Stop {
        Id id;
        Rect rect;
    };
    struct Highlight {
        Rect rect;
        glm::vec3 looks{0.0f};  // how much of each
    };

    std::vector<Stop> stops_;
    Highlight goal_;
    std::optional<Highlight> shown_;
};

}  // namespace swathe::ui::menus
