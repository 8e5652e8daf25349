#include "ui/menus/style.hpp"

#include "core/math.hpp"

namespace swathe::ui::menus {
namespace {

constexpr float leading = 1.36f;        // ems from line to line
constexpr float smallest_share = 0.8f;  // to which words shrink to fit
constexpr Type keycap_type{13.0f, colours::white, Align::centre, 0.04f};

}  // namespace

float ease_out(float from, float to, float now) {
    const float left = 1.0f - saturate((now - from) / (to - from));
    return 1.0f - left * left * left;
}

void fill(const Painter& painter, Rect rect, glm::vec4 colour) {
    painter.box(rect.corner(), rect.size(), colour);
}

void slab(const Painter& painter, Rect rect, glm::vec4 colour) {
    painter.bar({rect.x + 0.5f * Painter::slant * rect.height, rect.y}, rect.size(), colour);
}

void outline(const Painter& painter, Rect rect, float width, glm::vec4 colour) {
    fill(painter, Rect(rect).take_top(width), colour);
    fill(painter, Rect(rect).take_bottom(width), colour);
    fill(painter, Rect(rect).take_left(width), colour);
    fill(painter, Rect(rect).take_right(width), colour);
}

void panel(const Painter& painter, Rect rect, glm::vec4 tab, float opacity) {
    fill(painter.with(downward_to(faded(tones::night, opacity))), rect, faded(tones::slate, opacity));
    outline(painter, rect, 1.0f, faded(tones::well, 0.9f));
    fill(painter.with(rightward_to(faded(tab, 0.05f))), {rect.x, rect.y, rect.width, 1.5f}, faded(tab, 0.5f));
    fill(painter, {rect.x, rect.y, 40.0f, 4.0f}, tab);
    for (const float x : {36.0f, 52.0f, 68.0f})
        painter.list.quads.push_back(
            {painter.anchor, {rect.x + x + 4.0f, rect.y}, {10.0f, 0.0f}, {-4.0f, 4.0f}, {}, tab});
}

void icon(const Painter& painter, Emblem emblem, glm::vec2 centre, float size, glm::vec4 colour) {
    painter.emblem(emblem, centre, {size, size}, colour);
}

void pips(const Painter& painter, Rect rect, int count, int first, int end, glm::vec4 colour) {
    for (int pip = 0; pip < count; ++pip)
        slab(painter, rect.column(pip, count, 3.0f), pip >= first && pip < end ? colour : colours::unlit);
}

void write(const Painter& painter, Rect rect, std::string_view words, Type type, Elide where) {
    const float width = width_of(words, type);
    if (width > rect.width && width * smallest_share < rect.width) type.size *= 0.999f * rect.width / width;
    const float x = rect.x + 0.5f * rect.width * static_cast<float>(type.align);
    painter.text({x, rect.centre().y + 0.33f * type.size}, elided(words, type, rect.width, where), type);
}

float height_of(std::string_view words, const Type& type, float width) {
    return static_cast<float>(wrapped(words, type, width).size()) * leading * type.size;
}

float paragraph(const Painter& painter, Rect rect, std::string_view words, Type type) {
    const float smallest = smallest_share * type.size;
    while (type.size - 1.0f >= smallest && height_of(words, type, rect.width) > rect.height)
        type.size -= 1.0f;
    const float top = rect.y;
    const float pitch = leading * type.size;
    const std::vector<std::string_view> lines = wrapped(words, type, rect.width);
    for (const std::string_view& line : lines) {
        const bool cut_short = rect.height < 2.0f * pitch - 0.01f && &line != &lines.back();
        write(painter, rect.take_top(pitch), cut_short ? std::string(line) + "…" : std::string(line), type);
        if (cut_short) break;
    }
    return rect.y - top;
}

float keycap_width(std::string_view label) {
    return label.empty() ? 0.0f : std::clamp(width_of(label, keycap_type) + 16.0f, 26.0f, 116.0f);
}

void keycap(const Painter& painter, Rect rect, std::string_view label, glm::vec4 colour) {
    if (label.empty()) return;
    const Rect cap{rect.x, rect.centre().y - 11.0f, std::min(keycap_width(label), rect.width), 22.0f};
    slab(painter, cap, faded(colour, 0.75f));
    slab(painter, {cap.x + 1.4f, cap.y + 1.2f, cap.width - 2.6f, cap.height - 3.6f}, tones::slate);
    write(painter, Rect{cap.x - 0.5f, cap.y - 0.5f, cap.width, cap.height}.inset(5.0f, 0.0f), label,
          keycap_type);
}

void fade(view::DrawList& list, std::size_t first, float opacity) {
    for (std::size_t index = first; index < list.quads.size(); ++index) {
        list.quads[index].colour.a *= opacity;
        list.quads[index].finish.far_colour.a *= opacity;
    }
}

}  // namespace swathe::ui::menus
