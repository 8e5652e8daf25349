#include "level/arena/blocks.hpp"

#include "core/hash.hpp"
#include "level/arena/bowl.hpp"
#include "level/arena/fixtures.hpp"
#include "level/arena/shapes.hpp"

namespace swathe::level {
namespace {

constexpr float sink_travel = 0.8f;  // share of the phase that one block takes; the rest is the ripple's
constexpr float rise_travel = 0.5f;
constexpr float new_ground_depth = 12.0f;  // m from which blocks rise when the arena widens
constexpr float edging_speed = 3.0f;       // m/s

}  // namespace

Blocks::Blocks(std::uint64_t seed, int size, BlockTuning tuning)
    : seed_(seed), tuning_(tuning), layout_(generate_layout(seed, size)), last_size_(size) {}

void Blocks::reshape(int size, Lie lie) {
    if (phase_ != Phase::still) return;
    order_ = {order_.number + 1, size, lie};
    // An even number of new blocks keeps the old ones where they are.
    const int wanted = std::clamp(size, layout_.size(), largest_arena);
    next_layout_ = std::async(std::launch::async, lie == Lie::bowl ? generate_bowl : generate_layout,
                              scramble(seed_ + 1) + layouts_, wanted - (wanted - layout_.size()) % 2);
    phase_ = Phase::sinking;
    clock_ = 0.0f;
}

float Blocks::seconds_left() const {
    return (phase_ == Phase::sinking ? tuning_.sink_seconds : tuning_.rise_seconds) - clock_;
}

void Blocks::step(float seconds) {
    const auto enter = [this](Phase phase) {
        phase_ = phase;
        clock_ = 0.0f;
    };
    clock_ += seconds;
    if (phase_ == Phase::sinking && seconds_left() <= 0.0f) {
        enter(Phase::generating);
    } else if (phase_ == Phase::generating) {
        last_size_ = layout_.size();
        layout_ = next_layout_.get();
        ++layouts_;
        enter(Phase::rising);
    } else if (phase_ == Phase::rising && seconds_left() <= 0.0f) {
        enter(Phase::still);
    }
}

BlockPose Blocks::pose(Place at, float earlier) const {
    const Block& block = layout_[at];
    const BlockPose raised{static_cast<float>(block.height) * block_size, block.ramp ? block_size : 0.0f,
                           1.0f};
    if (phase_ == Phase::still) return raised;
    if (phase_ == Phase::generating) return {};

    const glm::vec3 centre = centre_of(at, layout_.size());
    const float outward = glm::length(centre) / (half_width(layout_.size()) * std::numbers::sqrt2_v<float>);
    const float clock = clock_ - earlier;
    if (phase_ == Phase::sinking) {
        const float delay = (1.0f - outward) * (1.0f - sink_travel);
        const float left = 1.0f - glm::smoothstep(delay, delay + sink_travel, clock / tuning_.sink_seconds);
        return {raised.height * left, raised.ramp_rise * left, left};
    }
    const float delay = outward * (1.0f - rise_travel);
    const float done = glm::smoothstep(delay, delay + rise_travel, clock / tuning_.rise_seconds);
    const bool is_new = std::max(std::abs(centre.x), std::abs(centre.z)) > half_width(last_size_);
    const float start = is_new ? -new_ground_depth : 0.0f;
    return {start + (raised.height - start) * done + tuning_.swell * 4.0f * done * (1.0f - done),
            raised.ramp_rise * done, done};
}

float Blocks::floor_under(glm::vec3 point) const {
    const Place at = place_of(point, layout_.size());
    const BlockPose now = pose(at);
    if (!layout_[at].ramp) return now.height;
    const glm::vec3 offset = point - centre_of(at, layout_.size());
    const float along = glm::dot(glm::vec2(offset.x, offset.z), glm::vec2(offset_of(*layout_[at].ramp)));
    return now.height + std::max(0.0f, now.ramp_rise + along - 0.5f * block_size);
}

glm::vec3 Blocks::ride(glm::vec3 feet, float clearance, float seconds) const {
    const float floor = floor_under(feet);
    for (const Toward way : all_ways) {
        const glm::vec3 side = direction_of(way);
        if (floor_under(feet + side * clearance) > floor + 1.5f * clearance)
            feet -= side * (edging_speed * seconds);
    }
    return {feet.x, floor_under(feet), feet.z};
}

physics::World Blocks::make_world() const {
    physics::World world({.fence = barrier_shape(layout_.size())},
                         physics::LiftGrid(layout_.size(), block_size));
    move(world.lifts(), 0.0f);
    return world;
}

void Blocks::move(physics::LiftGrid& lifts, float seconds) const {
    const auto place = [seconds](physics::Lift& lift, std::span<const Triangle> shape, float height) {
        lift = {shape, height, seconds > 0.0f ? (height - lift.height) / seconds : 0.0f};
    };
    layout_.for_each_place([&](Place at) {
        const BlockPose now = pose(at);
        place(lifts.at(at.x, at.y, 0), block_shape(), now.height);
        if (layout_[at].fixture && now.extension > 0.0f) {
            const physics::Lift fixture = lift_of(*layout_[at].fixture);
            place(lifts.at(at.x, at.y, 1), fixture.shape, now.height + fixture.height * now.extension);
            lifts.at(at.x, at.y, 1).kind = fixture.kind;
            return;
        }
        place(lifts.at(at.x, at.y, 1),
              now.ramp_rise > 0.0f ? ramp_shape(*layout_[at].ramp) : std::span<const Triangle>(),
              now.height + now.ramp_rise);
    });
}

}  // namespace swathe::level
