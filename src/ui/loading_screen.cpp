// The arena at dusk, whose blocks rise from left to right as a level loads.

#include <fmt/core.h>

#include "core/random.hpp"
#include "ui/hud/plates.hpp"
#include "ui/menus/logo.hpp"
#include "ui/screens.hpp"
#include "ui/text.hpp"

namespace swathe::ui {
namespace {

constexpr float any_width = 2600.0f;  // units
constexpr float skyline = 170.0f;     // units below the middle

void paint_dusk(const Painter& painter) {
    constexpr glm::vec4 night{0.02f, 0.035f, 0.08f, 1.0f};
    constexpr glm::vec4 violet{0.17f, 0.15f, 0.33f, 1.0f};
    constexpr glm::vec4 afterglow{0.86f, 0.42f, 0.27f, 1.0f};
    painter.with(downward_to(violet)).box({-0.5f * any_width, -360.0f}, {any_width, 400.0f}, night);
    painter.with(downward_to(afterglow))
        .box({-0.5f * any_width, 39.0f}, {any_width, skyline + 21.0f}, violet);
    Random random(1, "stars");
    for (int star = 0; star < 260; ++star) {
        const glm::vec2 at{any_width * random.between(-0.5f, 0.5f), random.between(-360.0f, 0.0f)};
        painter.box(at, glm::vec2(random.between(1.0f, 1.8f)),
                    faded(colours::white, random.unit() * -at.y / 420.0f));
    }
}

// `depth` is from 0 for the furthest row to 1 for the nearest.
void paint_row_of_blocks(const Painter& painter, float depth, float share) {
    constexpr glm::vec4 haze{0.36f, 0.25f, 0.37f, 1.0f};
    constexpr glm::vec4 slate{0.03f, 0.055f, 0.12f, 1.0f};
    const glm::vec4 colour = glm::mix(haze, slate, std::sqrt(depth));
    const float width = glm::mix(44.0f, 92.0f, depth);
    const float floor = skyline + 85.0f * depth;
    Random random(static_cast<std::uint64_t>(10.0f * depth), "blocks");
    for (int block = 0; static_cast<float>(block) * width < any_width; ++block) {
        const float left = static_cast<float>(block) * width - 0.5f * any_width;
        const float turn = saturate(0.5f + left / 1280.0f);
        const float risen = glm::smoothstep(0.0f, 0.3f, 1.3f * share - turn);
        const float top = floor - 0.25f * width * static_cast<float>(random.below(5)) * (0.2f + 0.8f * risen);
        painter.box({left, top}, {width + 1.0f, 1000.0f}, colour);
        painter.with(downward_to(glm::vec4(0.0f)))
            .box({left, top}, {width, 0.3f * width}, faded(colours::energy, 0.14f * risen));
        painter.box({left, top}, {width, 1.0f + depth},
                    faded(colours::energy, risen * (0.35f + 0.65f * depth)));
    }
    for (int ember = 0; ember < 130 && depth < 1.0f; ++ember) {
        const glm::vec2 at{any_width * random.between(-0.5f, 0.5f), floor + random.between(6.0f, 34.0f)};
        painter.with(softened(5.0f)).box(at - 4.0f, glm::vec2(10.0f), faded(colours::danger, 0.5f));
        painter.box(at, glm::vec2(2.0f), {1.0f, 0.75f, 0.4f, 1.0f});
    }
}

}  // namespace

void paint_loading_screen(view::DrawList& list, std::string_view level, std::string_view step, float share,
                          std::string_view back) {
    const Painter painter{list};
    paint_dusk(painter);
    for (const float depth : {0.0f, 0.5f, 1.0f}) paint_row_of_blocks(painter, depth, share);

    constexpr float once_cut = 5.0f;  // s
    menus::paint_logo(painter, {-230.0f, -245.0f}, 460.0f, once_cut + share, colours::energy);
    painter.text({0.0f, -66.0f}, level, fitted({36.0f, colours::white, Align::centre, 0.04f}, level, 820.0f));
    painter.gauge({-260.0f, -42.0f}, {520.0f, 12.0f}, 26, share, colours::energy);
    const std::string doing = upper_case(step);
    painter.text({-264.0f, -6.0f}, doing, fitted(label_type(), doing, 460.0f));
    painter.text({254.0f, -6.0f}, fmt::format("{:.0f}%", 100.0f * share),
                 label_type(Align::right, colours::white));
    if (back.empty()) return;
    painter.text({0.0f, 28.0f}, fmt::format("{} TO CANCEL", back), label_type(Align::centre, colours::muted));
}

}  // namespace swathe::ui
