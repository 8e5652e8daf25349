#include "ui/hud/banner.hpp"

#include <fmt/core.h>

#include "ui/hud/plates.hpp"
#include "ui/text.hpp"

namespace swathe::ui {
namespace {

constexpr float banner_seconds = 2.8f;

}  // namespace

bool Banner::take(const game::WaveStarted& wave, float now) {
    return show(fmt::format("WAVE {}", wave.wave),
                grouped(wave.enemies) + (wave.enemies == 1 ? " ENEMY" : " ENEMIES"), false, now);
}

bool Banner::take(const game::WaveCleared&, float now) {
    return show("WAVE CLEARED", in_the_arena_ ? "BLOCKS SHIFTING" : "MORE ARE COMING", true, now);
}

bool Banner::take(const game::UpgradeTaken& upgrade, float now) {
    return show(upper_case(upgrade.name), "UPGRADE FITTED", true, now);
}

bool Banner::show(std::string heading, std::string line, bool good_news, float now) {
    heading_ = std::move(heading);
    line_ = std::move(line);
    good_news_ = good_news;
    born_ = now;
    return true;
}

bool Banner::expire(float now) {
    if (!showing() || now < born_ + banner_seconds) return false;
    heading_.clear();
    return true;
}

// Its rule is struck out from the middle.
void Banner::paint(view::DrawList& list) const {
    constexpr float half_width = 185.0f;
    const glm::vec4 colour = good_news_ ? colours::energy : colours::danger;
    const Painter banner{
        list, anchors::news, {.born = born_, .life = banner_seconds, .pop = 0.25f, .pivot = {0.0f, 40.0f}}};
    for (const float side : {-1.0f, 1.0f}) paint_band(banner, {9.0f, -10.0f}, side * half_width, 96.0f);
    banner.text({0.0f, 38.0f}, heading_,
                fitted({52.0f, colours::white, Align::centre, 0.08f}, heading_, 2.0f * half_width));
    banner.text({0.0f, 75.0f}, line_, {17.0f, colour, Align::centre, 0.25f});
    const Painter rule{list, anchors::news, {.born = born_, .life = banner_seconds, .fill = 0.3f}};
    for (const float side : {-1.0f, 1.0f})
        rule.with(rightward_to(faded(colour, 0.0f))).box({0.0f, 49.0f}, {side * half_width, 3.0f}, colour);
}

}  // namespace swathe::ui
