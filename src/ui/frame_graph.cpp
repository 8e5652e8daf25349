#include "ui/frame_graph.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "ui/painter.hpp"
#include "ui/text.hpp"

namespace swathe::ui {
namespace {

// By Lap. The rules are cool and the horde is warm, and neighbours differ in lightness as well as hue.
constexpr std::array<std::uint32_t, all_laps> lap_colours{
    0x9aa7b8, 0x2f9e8f, 0xb8f5ff, 0x35c4f0, 0x7ee081, 0xd9382b, 0xffe566, 0xff7521,
    0xffd2a8, 0xf5a300, 0xa8623a, 0xc9e8a0, 0xff7ab8, 0xb48cff, 0xf0f7ff, 0x3f6fe0};
constexpr glm::vec4 waiting_colour = faded(colours::unlit, 0.7f);

glm::vec4 colour_of(std::size_t lap) {
    const std::uint32_t bits = lap_colours[lap];
    return glm::vec4(bits >> 16U, bits >> 8U & 255U, bits & 255U, 255U) / 255.0f;
}

}  // namespace

float FrameCost::work() const {
    return std::accumulate(stages.begin(), stages.end(), 0.0f);
}

FrameCost FrameGraph::mean() const {
    const std::size_t frames = std::min(count(), frames_kept / 4);
    FrameCost mean;
    for (std::size_t age = 0; age < frames; ++age) {
        for (std::size_t lap = 0; lap < all_laps; ++lap)
            mean.stages[lap] += back(age).stages[lap] / static_cast<float>(frames);
        mean.period += back(age).period / static_cast<float>(frames);
    }
    return mean;
}

float FrameGraph::scale() const {
    float top = 2.0f * budget;
    const auto too_tall = [&top](const FrameCost& frame) { return frame.work() > top; };
    while (10 * static_cast<std::size_t>(std::ranges::count_if(frames_, too_tall)) > count()) top *= 2.0f;
    return top;
}

void FrameGraph::paint_columns(view::DrawList& list, glm::vec2 anchor, glm::vec2 corner,
                               glm::vec2 size) const {
    constexpr float thinnest = 0.5f;  // units; less is left for the next stage up to cover
    const Painter painter{list, anchor};
    const float top = scale();
    const float pitch = size.x / frames_kept;
    const auto height_of = [&](float milliseconds) { return size.y * std::min(milliseconds / top, 1.0f); };
    for (std::size_t age = 0; age < count(); ++age) {
        const glm::vec2 foot = corner + size - glm::vec2(pitch * static_cast<float>(age + 1), 0.0f);
        float painted = 0.0f;
        const auto stack_to = [&](float milliseconds, glm::vec4 colour) {
            const float height = height_of(milliseconds);
            if (height - painted < thinnest) return;
            painter.box({foot.x, foot.y - height}, {pitch, height - painted}, colour);
            painted = height;
        };
        float spent = 0.0f;
        for (std::size_t lap = 0; lap < all_laps; ++lap)
            stack_to(spent += back(age).stages[lap], colour_of(lap));
        stack_to(back(age).period, waiting_colour);
    }
    const glm::vec2 line = corner + glm::vec2(0.0f, size.y - height_of(budget));
    painter.box(corner + glm::vec2(0.0f, size.y), {size.x, 2.0f}, colours::unlit);
    painter.stroke(line, line + glm::vec2(size.x, 0.0f), 2.0f, colours::white);
    painter.text(line + glm::vec2(3.0f, -5.0f), "16.67", {13.0f});
    painter.text(corner + glm::vec2(3.0f, 11.0f), fmt::format("{:.0f} MS", top), {13.0f, colours::muted});
}

void FrameGraph::paint_legend(view::DrawList& list, glm::vec2 anchor, glm::vec2 corner,
                              glm::vec2 cell) const {
    constexpr std::size_t rows = (all_laps + 2) / 2;
    const Painter painter{list, anchor};
    const auto paint = [&](std::size_t index, std::string_view name, float milliseconds, glm::vec4 colour) {
        const glm::vec2 at = corner + cell * glm::vec2(index / rows, index % rows + 1);
        painter.bar(at + glm::vec2(2.0f, -10.0f), {10.0f, 10.0f}, colour);
        painter.text(at + glm::vec2(17.0f, 0.0f), upper_case(name),
                     {13.0f, colours::muted, Align::left, 0.04f});
        painter.text(at + glm::vec2(cell.x - 12.0f, 0.0f), fmt::format("{:.2f}", milliseconds),
                     {13.0f, colours::white, Align::right});
    };
    const FrameCost usual = mean();
    for (std::size_t lap = 0; lap < all_laps; ++lap)
        paint(lap, name_of(static_cast<Lap>(lap)), usual.stages[lap], colour_of(lap));
    paint(all_laps, "waiting", std::max(usual.period - usual.work(), 0.0f), waiting_colour);
}

}  // namespace swathe::ui
