#include "ui/screens.hpp"

#include "ui/painter.hpp"

namespace swathe::ui {

void paint_credit(view::DrawList& list, std::string_view credit) {
    Painter{list, anchors::bottom_right}.text({-44.0f, -8.0f}, credit,
                                              {12.0f, colours::muted, Align::right, 0.04f});
}

}  // namespace swathe::ui
