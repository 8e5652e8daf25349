#include "ui/hud/introductions.hpp"

#include <utility>

#include "ui/hud/plates.hpp"
#include "ui/text.hpp"

namespace swathe::ui {
namespace {

constexpr float reading_seconds = 5.0f;

// By game::EnemyKind. The husk needs none.
constexpr std::array<std::string_view, game::enemy_kinds.size()> advice{
    "",
    "It crouches, then pounces. Step aside.",
    "Dodge its bolts, or cut them from the air.",
    "Bullets bounce off. Use the blade.",
    "Shoot it in a crowd, and keep well away.",
    "Climb its chevrons, and cut the glowing joints."};

}  // namespace

bool Introductions::follow(Kinds alive, bool wait, float now) {
    met_ |= alive;
    if (wait) return std::exchange(showing_, std::nullopt).has_value();
    if (showing_ && now < shown_at_ + reading_seconds) return false;
    const std::optional<game::EnemyKind> before = std::exchange(showing_, std::nullopt);
    // The last in the list is the most dangerous, and goes first.
    for (const game::EnemyKind kind : game::enemy_kinds) {
        if ((met_ & ~told_)[index_of(kind)] && !advice[index_of(kind)].empty()) showing_ = kind;
    }
    if (showing_) told_.set(index_of(*showing_));
    shown_at_ = now;
    return showing_ != before;
}

void Introductions::paint(view::DrawList& list) const {
    if (!showing_) return;
    const std::string_view line = advice[index_of(*showing_)];
    const float width = width_of(line, sentence_type()) + 40.0f;
    const float left = 20.0f - 0.5f * width;
    const Painter painter{list, anchors::news, {.born = shown_at_, .life = reading_seconds, .pop = 0.08f}};
    paint_card(painter, {-0.5f * width, 0.0f}, {width, 52.0f}, colours::danger);
    painter.text({left, 22.0f}, upper_case(name_of(*showing_)), {17.0f, colours::danger, Align::left, 0.14f});
    painter.text({left - 2.0f, 42.0f}, line, sentence_type());
}

}  // namespace swathe::ui
