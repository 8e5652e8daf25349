#include "ui/overlay.hpp"

#include <fmt/core.h>

#include "game/game.hpp"
#include "ui/painter.hpp"
#include "ui/text.hpp"

namespace swathe::ui {
namespace {

constexpr float panel_width = 300.0f;  // inside its margins
constexpr Type caption{13.0f, colours::muted, Align::left, 0.04f};

}  // namespace

void Overlay::press(Layers keys) {
    constexpr auto timers = static_cast<std::size_t>(Layer::timers);
    if (keys[timers]) {
        up_ = !up_;
        chosen_.set(timers);
    }
    if (up_) chosen_ ^= keys.reset(timers);
}

void Overlay::add_frame(const FrameCost& cost, const Drawn& drawn) {
    graph_.add(cost);
    drawn_ = drawn;
}

const view::DrawList& Overlay::panel(const game::Game& game) {
    constexpr float left = 32.0f;
    constexpr float top = 130.0f;
    constexpr float margin = 12.0f;
    panel_.start_again();
    if (!shows(Layer::timers)) return panel_;
    const Painter painter{panel_, anchors::top_left};
    painter.box({left - margin, top}, {panel_width + 2.0f * margin, 414.0f}, faded(colours::panel, 1.15f));
    painter.box({left - margin, top}, {panel_width + 2.0f * margin, 2.0f}, colours::energy);

    const FrameCost usual = graph_.mean();
    const glm::vec4 ink = usual.work() > FrameGraph::budget ? colours::danger : colours::white;
    painter.text({left, top + 32.0f},
                 fmt::format("{:.0f} FPS", usual.period > 0.0f ? 1000.0f / usual.period : 0.0f), {24.0f});
    painter.text({left + panel_width, top + 32.0f}, fmt::format("{:.1f} MS", usual.work()),
                 {24.0f, ink, Align::right});
    graph_.paint_columns(panel_, anchors::top_left, {left, top + 42.0f}, {panel_width, 116.0f});
    graph_.paint_legend(panel_, anchors::top_left, {left, top + 163.0f}, {0.5f * panel_width + 6.0f, 16.0f});
    paint_figures(game, {left, top + 318.0f});
    paint_keys({left, top + 402.0f});
    return panel_;
}

void Overlay::paint_figures(const game::Game& game, glm::vec2 corner) {
    constexpr glm::vec2 cell{0.5f * panel_width + 6.0f, 17.0f};
    const Painter painter{panel_, anchors::top_left};
    const auto paint = [&](glm::vec2 place, std::string_view name, std::string_view value) {
        const glm::vec2 at = corner + cell * (place + glm::vec2(0.0f, 1.0f));
        painter.text(at, name, caption);
        painter.text(at + glm::vec2(cell.x - 12.0f, 0.0f), value, {13.0f, colours::white, Align::right});
    };
    const game::Director& director = game.waves().director();
    const bool directed = game.wave() > 0;
    painter.box(corner, {panel_width, 2.0f}, colours::unlit);
    paint({0, 0}, "ENEMIES", grouped(static_cast<std::int64_t>(game.horde().size())));
    paint({0, 1}, "DRAW CALLS", grouped(drawn_.draw_calls));
    paint({0, 2}, "RENDER SCALE", fmt::format("{:.0f}%", 100.0f * drawn_.render_scale));
    paint({1, 0}, "PACE", directed ? upper_case(name_of(director.pace())) : "-");
    paint({1, 1}, "STRESS", directed ? fmt::format("{:.2f}", director.stress()) : "-");
    painter.gauge(corner + cell * glm::vec2(1.0f, 2.5f), {cell.x - 12.0f, 8.0f}, 10, director.stress(),
                  colours::danger);
    painter.box(corner + glm::vec2(0.0f, 62.0f), {panel_width, 2.0f}, colours::unlit);
}

void Overlay::paint_keys(glm::vec2 corner) {
    constexpr std::array<std::pair<Layer, std::string_view>, 3> keys{
        {{Layer::navmesh, "F6  NAVMESH"}, {Layer::flow, "F7  FLOW"}, {Layer::capsules, "F8  CAPSULES"}}};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto [layer, label] = keys[i];
        Painter{panel_, anchors::top_left}.text(
            corner + glm::vec2(0.5f * panel_width * static_cast<float>(i), 0.0f), label,
            {13.0f, shows(layer) ? colours::energy : faded(colours::muted, 0.6f), static_cast<Align>(i),
             0.04f});
    }
}

std::span<const view::Wire> Overlay::wires(const game::Game& game, glm::vec3 eye, float lag) {
    wireframe_.clear();
    if (shows(Layer::navmesh)) wireframe_.add_navmesh(game);
    if (shows(Layer::flow)) wireframe_.add_flow(game);
    if (shows(Layer::capsules)) wireframe_.add_capsules(game, eye, lag);
    return wireframe_.wires();
}

}  // namespace swathe::ui
