#include "ui/introductions.hpp"

#include "ui/painter.hpp"
#include "ui/screens.hpp"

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
    "Climb the yellow plates and cut the glowing joints."};

}  // namespace

bool Introductions::follow(Kinds alive, float now) {
    met_ |= alive;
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
    constexpr float gap = 16.0f;
    constexpr Type heading{18.0f, colours::danger, Align::left, 0.14f};
    constexpr Type sentence{18.0f, colours::white, Align::left, 0.02f};
    const std::string name = upper_case(name_of(*showing_));
    const std::string_view line = advice[index_of(*showing_)];
    const float indent = width_of(name, heading) + gap;
    const float left = -0.5f * (indent + width_of(line, sentence));
    const Painter painter{list, {0.0f, -0.7f}, {.born = shown_at_, .life = reading_seconds, .pop = 0.08f}};
    painter.bar({left - gap + 3.0f, -16.0f}, {2.0f * (gap - left), 32.0f}, colours::panel);
    painter.bar({left - gap, -16.0f}, {4.0f, 32.0f}, colours::danger);
    painter.text({left, 6.0f}, name, heading);
    painter.text({left + indent, 6.0f}, line, sentence);
}

}  // namespace swathe::ui
