#include "ui/menus/widgets.hpp"

#include "core/math.hpp"
#include "ui/text.hpp"

namespace swathe::ui::menus {
namespace {

glm::vec4 ink_over(const Form& form, Rect rect, glm::vec4 colour) {
    return glm::mix(colour, tones::night, form.cover(rect));
}

int nudge(Form& form, const Row& line) {
    return line.touch.focused ? form.take_either(MenuKey::left, MenuKey::right) : 0;
}

template <class Value>
std::optional<Value> if_changed(Form& form, Value before, Value after) {
    if (before == after) return std::nullopt;
    form.sound(MenuSound::adjust);
    return after;
}

// From 0 at the first stop to 1 at the last.
float share_along(std::span<const float> stops, float value) {
    const auto above = std::upper_bound(stops.begin() + 1, stops.end() - 1, value);
    const float between = saturate((value - *(above - 1)) / (*above - *(above - 1)));
    return (static_cast<float>(above - stops.begin() - 1) + between) / static_cast<float>(stops.size() - 1);
}

}  // namespace

std::size_t stepped(std::size_t index, int step, std::size_t count) {
    return (index + count + step) % count;
}

Rect heading(Form& form, std::string_view title, std::string_view aside) {
    Rect line{0.0f, 38.0f, form.stage.width, 52.0f};
    const Type type{38.0f, colours::white, Align::left, 0.07f};
    slab(form.ink, {3.0f, 50.0f, 7.0f, 28.0f}, form.hues.energy);
    slab(form.ink, {14.0f, 50.0f, 3.0f, 28.0f}, faded(form.hues.energy, 0.5f));
    line.take_left(28.0f);
    write(form.ink, line.take_left(width_of(title, type) + 1.0f, 22.0f), title, type);
    line.take_top(14.0f);
    write(form.ink, line, aside, prose(17.0f));
    return {0.0f, 108.0f, form.stage.width, 540.0f};
}

void scrim(const Form& form, float clear_by, float strength) {
    if (strength < 0.01f) return;
    Rect rect = form.window;
    rect.width = clear_by - rect.x;
    // Even as far as the stage's edge, and thinning from there.
    const float even = (0.3f * clear_by - rect.x) / rect.width;
    const view::Finish clearing{.ramp = glm::vec3(1.0f, 0.0f, -even) / (1.0f - even)};
    fill(form.ground.with(clearing), rect, faded(tones::night, 0.8f * strength));
}

void empty_state(const Form& form, Rect rect, Emblem emblem, glm::vec4 colour, std::string_view title,
                 std::string_view advice) {
    constexpr Type type = prose(16.0f, tones::quiet, Align::centre);
    rect = rect.inset(std::max(0.5f * rect.width - 240.0f, 0.0f), 0.0f);
    rect.take_top(std::max(0.45f * (rect.height - 94.0f - height_of(advice, type, rect.width)), 0.0f));
    icon(form.ink, emblem, rect.take_top(46.0f, 14.0f).centre(), 46.0f, colour);
    write(form.ink, rect.take_top(28.0f, 6.0f), title, {18.0f, colours::white, Align::centre, 0.14f});
    paragraph(form.ink, rect, advice, type);
}

bool entry(Form& form, Rect rect, std::string_view words) {
    const Touch touch = form.control(id_of(words), rect, Look::solid);
    const float lit = form.ease(id_of(words), touch.focused ? 1.0f : 0.0f);
    const glm::vec4 colour = ink_over(form, rect, colours::white);
    icon(form.ink, Emblem::chevron, {rect.right() - 36.0f + 10.0f * lit, rect.centre().y}, 17.0f,
         faded(tones::night, form.cover(rect)));
    rect.take_left(18.0f + 8.0f * lit);
    write(form.ink, rect, words, {25.0f, colour, Align::left, 0.1f});
    return touch.chosen;
}

bool button(Form& form, Rect rect, std::string_view words, std::optional<Emblem> emblem) {
    const Touch touch = form.control(id_of(words), rect, Look::solid);
    slab(form.ground, rect, faded(tones::slate, 0.85f));
    slab(form.ground, rect, tones::well);
    const Type type{std::min(0.42f * rect.height, 22.0f), ink_over(form, rect, colours::white), Align::centre,
                    0.1f};
    Rect inside = rect.inset(14.0f, 0.0f);
    if (emblem) {
        const float room = 1.6f * type.size;
        inside =
            inside.inset(std::max(0.5f * (inside.width - width_of(words, type) - room) - 1.0f, 0.0f), 0.0f);
        icon(form.ink, *emblem, inside.take_left(type.size, room - type.size).centre(), type.size,
             ink_over(form, rect, form.hues.energy));
    }
    write(form.ink, inside, words, type);
    return touch.chosen;
}

bool tool(Form& form, Rect rect, Emblem emblem, bool mirrored) {
    constexpr float size = 15.0f;
    const bool hovered = form.hovers(rect);
    if (hovered) slab(form.ink, rect.inset(0.0f, 0.5f * rect.height - 15.0f), tones::well);
    form.ink.emblem(emblem, rect.centre(), {mirrored ? -size : size, size},
                    hovered ? colours::white : form.hues.energy);
    return form.take_click(rect);
}

Row row(Form& form, Id id, Rect rect, std::string_view label) {
    const Touch touch = form.control(id, rect, Look::wash);
    Rect inside = rect.inset(18.0f, 0.0f);
    const Rect value = inside.take_right(std::min(0.62f * inside.width, 380.0f), 8.0f);
    write(form.ink, inside, label, prose(18.0f, touch.focused ? colours::white : colours::muted));
    return {id, value, touch};
}

std::optional<bool> toggle(Form& form, const Row& line, bool on) {
    Rect rect = line.value;
    const Rect track = rect.take_right(52.0f, 14.0f).inset(0.0f, 0.5f * rect.height - 10.0f);
    const float thrown = form.ease(line.id, on ? 1.0f : 0.0f);
    slab(form.ink, track, glm::mix(colours::unlit, faded(form.hues.energy, 0.35f), thrown));
    slab(form.ink, {track.x + 3.0f + 24.0f * thrown, track.y + 3.0f, 22.0f, 14.0f},
         glm::mix(tones::quiet, form.hues.energy, thrown));
    write(form.ink, rect, on ? "ON" : "OFF",
          {16.0f, on ? colours::white : tones::quiet, Align::right, 0.08f});
    return if_changed(form, on, on != (nudge(form, line) != 0 || line.touch.chosen));
}

std::optional<std::size_t> stepper(Form& form, const Row& line, std::string_view shown, std::size_t index,
                                   std::size_t count) {
    Rect rect = line.value;
    slab(form.ink, rect.inset(0.0f, 0.5f * rect.height - 15.0f), faded(tones::well, 0.7f));
    int step = line.touch.chosen ? 1 : nudge(form, line);
    if (count > 1 && tool(form, rect.take_left(30.0f), Emblem::chevron, true)) step = -1;
    if (count > 1 && tool(form, rect.take_right(30.0f), Emblem::chevron)) step = 1;
    const float half = 9.0f * static_cast<float>(count);
    const int at = static_cast<int>(index);
    if (count > 1)
        pips(form.ink, {rect.centre().x - half, rect.centre().y + 12.0f, 2.0f * half, 3.0f},
             static_cast<int>(count), at, at + 1, form.hues.energy);
    rect.take_bottom(count > 1 ? 2.0f : 0.0f);
    write(form.ink, rect.inset(4.0f, 0.0f), shown, {16.0f, colours::white, Align::centre, 0.06f},
          Elide::middle);
    return if_changed(form, index, stepped(index, step, count));
}

std::optional<std::size_t> chips(Form& form, const Row& line, std::span<const std::string_view> names,
                                 std::size_t index) {
    const int last = static_cast<int>(names.size()) - 1;
    std::size_t chosen = line.touch.chosen && !line.touch.clicked
                             ? stepped(index, 1, names.size())
                             : std::clamp(static_cast<int>(index) + nudge(form, line), 0, last);
    for (std::size_t each = 0; each < names.size(); ++each) {
        const Rect cell = line.value.column(each, names.size(), 4.0f);
        const Rect chip = cell.inset(0.0f, 0.5f * cell.height - 15.0f);
        if (form.take_click(cell)) chosen = each;
        const float lit =
            form.ease(id_of(names[each], static_cast<std::size_t>(line.id) + 1), each == index ? 1.0f : 0.0f);
        slab(form.ink, chip,
             glm::mix(faded(tones::well, form.hovers(cell) ? 2.2f : 1.0f), form.hues.energy, lit));
        write(form.ink, chip.inset(5.0f, 0.0f), upper_case(names[each]),
              {14.0f, glm::mix(colours::muted, tones::night, lit), Align::centre, 0.08f});
    }
    return if_changed(form, index, chosen);
}

std::optional<float> slider(Form& form, const Row& line, std::span<const float> stops, float value,
                            std::string_view shown) {
    Rect rect = line.value;
    write(form.ink, rect.take_right(78.0f, 14.0f), shown, {16.0f, colours::white, Align::right, 0.04f});
    const float middle = rect.centre().y;
    const float filled = rect.width * form.ease(line.id, share_along(stops, value));
    slab(form.ink, {rect.x, middle - 3.0f, rect.width, 6.0f}, colours::unlit);
    slab(form.ink.with(rightward_to(form.hues.energy)), {rect.x, middle - 3.0f, filled, 6.0f},
         faded(form.hues.energy, 0.45f));
    slab(form.ink, {rect.x + filled - 4.0f, middle - 10.0f, 8.0f, 20.0f},
         line.touch.focused ? colours::white : colours::muted);

    const float hair =
        0.01f * (stops[2] - stops[1]);  // a value that was saved and read back may be just off its stop
    const int step = nudge(form, line);
    float moved = value;
    if (form.grip(line.id, rect.inset(-10.0f, 0.0f))) {
        moved = stops[std::lround(saturate((form.pointer.x - rect.x) / rect.width) *
                                  static_cast<float>(stops.size() - 1))];
    } else if (step > 0 && value + hair < stops.back()) {
        moved = *std::ranges::upper_bound(stops, value + hair);
    } else if (step < 0 && value - hair > stops.front()) {
        moved = *(std::ranges::lower_bound(stops, value - hair) - 1);
    }
    return if_changed(form, value, moved);
}

}  // namespace swathe::ui::menus
