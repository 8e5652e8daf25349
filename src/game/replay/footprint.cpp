// How a game leaves a footprint, and how it follows one.

#include "game/replay/footprint.hpp"

#include "game/game.hpp"

namespace swathe::game {

Footprint Game::footprint() const {
    const movement::MoveState& motion = player_.motion();
    Footprint print{.position = motion.position,
                    .yaw = player_.yaw(),
                    .pitch = player_.pitch(),
                    .mode = motion.mode,
                    .wall_yaw = yaw_of(motion.wall.normal),
                    .crouched = motion.crouched,
                    .weapon = arsenal_.in_hand(),
                    .attacking = held_.has(Control::fire),
                    .seconds = last_step_,
                    .checkpoints = race_ ? race_->reached() : 0,
                    .timed = race_ && race_->seconds() > 0.0};
    if (level_.blocks()) {
        const level::Blocks::Order order = level_.blocks()->last_order();
        print.layout = order.number;
        print.layout_size = order.size;
        print.bowl = order.lie == level::Lie::bowl;
    }
    return print;
}

void Game::retrace(const Footprint& print) {
    events_.clear();
    held_ = {};
    ++ticks_;
    clock_ += static_cast<double>(print.seconds);
    last_step_ = print.seconds;

    if (horde_.giant() != nullptr) horde_.dismiss_giant(events_);
    if (level_.blocks() && level_.blocks()->last_order().number < print.layout)
        start_reshape(print.layout_size, print.bowl ? level::Lie::bowl : level::Lie::terraces);
    move_blocks(print.seconds);
    player_.retrace(print);
    if (race_) race_->step(print.position, print.seconds, events_);
    use_weapon({}, {}, {print.yaw, print.pitch});  // so that a beam goes out
    horde_.burn_out();
    horde_.step(level_, player_, print.seconds, workers_, events_);
    civilians_.step({level_, horde_.crowd(), events_, print.position, player_.motion().velocity},
                    print.seconds, workers_);
}

void Player::retrace(const Footprint& print) {
    const glm::vec3 velocity = (print.position - motion_.position) / print.seconds;
    const bool moved = glm::distance(print.position, motion_.position) <= Footprint::longest_step;
    last_position_ = moved ? motion_.position : print.position;
    motion_ = {.mode = print.mode,
               .position = print.position,
               .velocity = moved ? velocity : glm::vec3(0.0f),
               .crouched = print.crouched,
               .wall = {.normal = look_direction(print.wall_yaw)}};
    yaw_ = print.yaw;
    pitch_ = print.pitch;
    if (tracking_) {
        tracking_->blade.tracked = tracking_->gun.tracked = false;
        room_.put_head_over(print.position);
    }
    health_ = tuning_.player.health;
    invulnerable_ = true;
}

}  // namespace swathe::game
