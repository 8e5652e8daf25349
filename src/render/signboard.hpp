#pragma once

#include <memory>
#include <span>

#include "render/picture.hpp"
#include "view/view.hpp"
#include "view/visor.hpp"

namespace swathe::render {

// Draws a flat list on a dark ground, for when there is no game to draw.
class Signboard {
public:
    explicit Signboard(const Image& font);
    ~Signboard();
    Signboard(const Signboard&) = delete;
    Signboard& operator=(const Signboard&) = delete;

    void draw(const view::DrawList& list, const Canvas& canvas);
    // In a headset, over a floor at y = 0.
    void draw(const view::Visor& visor, std::span<const view::View> views, std::span<const Canvas> canvases);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace swathe::render
