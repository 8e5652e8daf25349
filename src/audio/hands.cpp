#include "audio/hands.hpp"

#include "game/game.hpp"

namespace swathe::audio {

std::optional<Hands> hands_of(const game::Game& game) {
    constexpr glm::vec3 past_the_fist{0.0f, 0.0f, -0.25f};
    const std::optional<game::Tracking>& wearer = game.player().tracking();
    if (!wearer) return std::nullopt;
    const game::Tracking seen = wearer->placed_in(wearer->head.inverse());
    return Hands{seen.blade.pose.apply(past_the_fist), seen.gun.pose.apply(past_the_fist),
                 game.arsenal().hand_blade().speed()};
}

}  // namespace swathe::audio
