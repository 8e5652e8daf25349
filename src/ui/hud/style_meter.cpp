#include "ui/hud/style_meter.hpp"

#include <fmt/core.h>

#include <utility>

#include "ui/hud/plates.hpp"
#include "ui/text.hpp"

namespace swathe::ui {
namespace {

constexpr glm::vec2 meter_corner{-171.0f, 124.0f};
constexpr glm::vec2 meter_size{131.0f, 8.0f};

int in_tenths(float multiplier) {
    return static_cast<int>(std::lround(10.0f * multiplier));
}

std::string_view name_of_rank(int rank) {
    constexpr std::array<std::string_view, 8> names{"STYLE",  "KEEN",   "SHARP",  "FIERCE",
                                                    "SAVAGE", "LETHAL", "REAPER", "SWATHE"};
    return names[std::min(static_cast<std::size_t>(rank), names.size()) - 1];
}

}  // namespace

bool StyleMeter::take(const game::StyleShown& style, float now) {
    std::shift_right(flourishes_.begin(), flourishes_.end(), 1);
    flourishes_.front() = {style.flourish, now};
    return true;
}

bool StyleMeter::set_fight(const FightReadout& fight, float now) {
    const int before = std::exchange(tenths_, in_tenths(fight.multiplier));
    most_tenths_ = in_tenths(fight.highest_multiplier);
    if (tenths_ > before) rose_at_ = now;
    if (tenths_ / 10 > before / 10) promoted_at_ = now;
    if (tenths_ < before) {
        fell_from_ = before;
        fell_at_ = now;
    }
    return std::exchange(stale_, fight.stale) != fight.stale || tenths_ != before;
}

std::string StyleMeter::figure() const {
    return fmt::format("x{}.{}", tenths_ / 10, tenths_ % 10);
}

void StyleMeter::paint_on_wrist(view::DrawList& list) const {
    const Painter painter{list};
    constexpr glm::vec2 at{wrist_reach, 4.0f};
    painter.text({wrist_reach, -22.0f}, stale_ ? "STALE" : name_of_rank(std::max(tenths_ / 10, 1)),
                 worn_type(Align::right, stale_ ? colours::danger : colours::energy));
    Painter{list, {}, {.born = rose_at_, .pop = tenths_ > 10 ? 0.3f : 0.0f, .pivot = at}}.text(
        at, figure(), {26.0f, tenths_ > 10 ? colours::white : colours::muted, Align::right});
    painter.gauge({2.0f - wrist_reach, 11.0f}, {2.0f * wrist_reach - 2.0f, 3.0f}, 10,
                  0.1f * static_cast<float>(lit_cells()), colours::energy);
}

void StyleMeter::paint(view::DrawList& list) const {
    if (tenths_ <= 10) return;
    const Painter right{list, anchors::top_right};
    const int rank = tenths_ / 10;
    const float heat = std::min(static_cast<float>(rank - 1) / 6.0f, 1.0f);
    right.bar({meter_corner.x + 1.0f, 82.0f}, {152.0f, stale_ ? 75.0f : 57.0f}, faded(colours::panel, 0.85f));

    const glm::vec2 figure_at{-40.0f, 117.0f};
    const Type type{26.0f + 6.0f * heat, colours::white, Align::right};
    const Painter popping{
        list, right.anchor, {.born = rose_at_, .pop = 0.3f, .pivot = figure_at + glm::vec2(-30.0f, -10.0f)}};
    popping.with(softened(1.0f))
        .text(figure_at, figure(), {type.size, faded(colours::energy, heat), type.align});
    popping.text(figure_at, figure(), type);
    const glm::vec2 name_at{meter_corner.x + 2.0f, 117.0f};
    Painter{list,
            right.anchor,
            {.born = promoted_at_.value_or(0.0f),
             .pop = promoted_at_ ? 0.9f : 0.0f,
             .pivot = name_at + glm::vec2(60.0f, 0.0f)}}
        .text(name_at, name_of_rank(rank), {13.0f, colours::energy, Align::left, 0.08f});
    paint_gauge(list);

    float y = stale_ ? 176.0f : 158.0f;
    if (stale_)
        right.text({-44.0f, 149.0f}, "STALE: CHANGE WEAPON", {10.5f, colours::danger, Align::right, 0.03f});
    for (const Flourish& flourish : flourishes_) {
        if (flourish.name.empty()) break;
        const glm::vec2 at{-42.0f, y};
        Painter{list, right.anchor, {.born = flourish.born, .life = 1.8f, .pop = 0.3f, .pivot = at}}.text(
            at, "+ " + upper_case(flourish.name), {15.0f, colours::white, Align::right, 0.08f});
        y += 19.0f;
    }
}

// Tenths that were just lost burn out in the colour of danger.
void StyleMeter::paint_gauge(view::DrawList& list) const {
    const Painter right{list, anchors::top_right};
    const int lit = lit_cells();
    right.gauge(meter_corner, meter_size, 10, 0.1f * static_cast<float>(lit), colours::energy);
    const float pitch = (meter_size.x + Painter::gauge_gap) / 10.0f;
    const Painter dying{list, right.anchor, {.born = fell_at_, .life = 0.7f}};
    for (int cell = lit; cell < std::min(lit + fell_from_ - tenths_, 10); ++cell)
        dying.bar(meter_corner + glm::vec2(pitch * static_cast<float>(cell), 0.0f),
                  {pitch - Painter::gauge_gap, meter_size.y}, colours::danger);
}

}  // namespace swathe::ui
