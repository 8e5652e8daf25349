#pragma once

#include <deque>

#include "ui/menus/style.hpp"

namespace swathe::ui::menus {

// Words from the program, shown in turn at the top of the window. Long ones come a page at a time.
class Notices {
public:
    void add(std::string_view words);
    void advance(float seconds);
    void paint(view::DrawList& list, glm::vec4 colour) const;

private:
    [[nodiscard]] float life() const;

    std::deque<std::string> pages_;
    float age_ = 0.0f;
};

}  // namespace swathe::ui::menus
