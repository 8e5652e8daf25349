#include "ui/menus/notices.hpp"

namespace swathe::ui::menus {
namespace {

constexpr Type notice_type = prose(17.0f, colours::white);
constexpr float notice_width = 700.0f;

}  // namespace

void Notices::add(std::string_view words) {
    constexpr std::size_t lines_on_a_page = 6;
    const std::vector<std::string_view> lines = wrapped(words, notice_type, notice_width);
    for (std::size_t first = 0; first < lines.size(); first += lines_on_a_page) {
        const std::string_view last = lines[std::min(first + lines_on_a_page, lines.size()) - 1];
        std::string page(lines[first].begin(), last.end());
        // A fault that comes again and again is told once.
        if (std::ranges::count(pages_, page) == 0) pages_.push_back(std::move(page));
    }
}

float Notices::life() const {
    constexpr float letters_a_second = 18.0f;
    return 3.5f + static_cast<float>(pages_.front().size()) / letters_a_second;
}

void Notices::advance(float seconds) {
    if (pages_.empty()) return;
    age_ += seconds;
    if (age_ < life()) return;
    pages_.pop_front();
    age_ = 0.0f;
}

void Notices::paint(view::DrawList& list, glm::vec4 colour) const {
    if (pages_.empty()) return;
    const std::string& page = pages_.front();
    const std::size_t first = list.quads.size();
    const float shown = ease_out(0.0f, 0.25f, std::min(age_, life() - age_));
    const float width = std::min(width_of(page, notice_type) + 1.0f, notice_width);
    const Rect words{-0.5f * width, 22.0f + 14.0f * shown, width, height_of(page, notice_type, width)};
    Rect card = words.inset(-24.0f, -16.0f);
    const Painter painter{list, anchors::top};
    fill(painter.with(softened(30.0f)), card.inset(-16.0f, -16.0f), colours::shade);
    panel(painter, card, colour, 1.0f);
    paragraph(painter, words, page, notice_type);
    card.width *= 1.0f - age_ / life();
    fill(painter, card.take_bottom(2.0f), faded(colour, 0.5f));
    fade(list, first, shown);
}

}  // namespace swathe::ui::menus
