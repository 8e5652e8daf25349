#include "mesh/fit/clips.hpp"

#include "core/function_ref.hpp"
#include "core/time.hpp"
#include "mesh/fit/gestures.hpp"
#include "mesh/fit/names.hpp"

namespace swathe::mesh::fit {
namespace {

// In the order of Motion. The rules wait for clips to end, so these are the husk's lengths: a character
// changes how the horde looks, and not how fast it fights.
struct Timing {
    const char* name;
    float seconds;
    bool loops;
};
constexpr std::array<Timing, 11> timings{{{"idle", 2.4f, true},
                                          {"run", 0.5f, true},
                                          {"spawn", 0.8f, false},
                                          {"wind_up", 0.5f, false},
                                          {"strike", 0.5f, false},
                                          {"stagger", 0.35f, false},
                                          {"die", 0.6f, false},
                                          {"crawl", 0.8f, true},
                                          {"crawl_wind_up", 0.5f, false},
                                          {"crawl_strike", 0.5f, false},
                                          {"climb", 0.6f, true}}};

const Timing& timing_of(Motion motion) {
    return timings[static_cast<std::size_t>(motion)];
}

// `pose_at` takes the progress, from 0 to 1.
Clip recorded(Motion motion, float seconds, FunctionRef<Pose(float)> pose_at) {
    Clip clip{timing_of(motion).name, seconds, timing_of(motion).loops, {}};
    const float steps = std::clamp(std::round(seconds * ticks_per_second), 12.0f, 360.0f);
    for (int step = 0; step <= static_cast<int>(steps); ++step)
        clip.frames.push_back(pose_at(static_cast<float>(step) / steps));
    return clip;
}

// The GPU blends neighbouring frames with no check of their signs.
void make_continuous(Clip& clip) {
    if (clip.loops) clip.frames.back() = clip.frames.front();
    Pose before(clip.frames.front().size());
    for (Pose& frame : clip.frames) {
        for (std::size_t joint = 0; joint < frame.size(); ++joint) {
            glm::quat& rotation = frame[joint].rotation;
            if (glm::dot(rotation, before[joint].rotation) < 0.0f) rotation = -rotation;
        }
        before = frame;
    }
}

class Choreographer {
public:
    Choreographer(const Rig& rig, const Figure& figure, const Anatomy& anatomy)
        : rig_(rig),
          figure_(figure),
          anatomy_(anatomy),
          puppet_(figure, anatomy),
          standing_(puppet_.relaxed()) {}

    [[nodiscard]] std::optional<std::size_t> source_of(Motion motion) const {
        if (motion == Motion::wind_up) motion = Motion::strike;
        const std::optional<std::size_t> named = animation_for(motion, rig_.animations);
        if (named || motion != Motion::run || rig_.animations.size() != 1) return named;
        // A lone clip whose name says nothing is nearly always a walk.
        const Rig::Animation& only = rig_.animations.front();
        const Words words(only.name);
        const bool nameless = words.size() == 0 ||
                              words.has({"anim", "animation", "action", "take", "mixamo", "layer", "scene"});
        return nameless && only.seconds > 0.0f ? std::optional<std::size_t>(0) : std::nullopt;
    }

    // Idle must come first, since the others start from it.
    [[nodiscard]] Clip clip_for(Motion motion) {
        const std::optional<std::size_t> source = source_of(motion);
        Clip clip = source ? borrowed(motion, *source) : made_up(motion);
        if (motion == Motion::idle) standing_ = clip.frames.front();
        make_continuous(clip);
        return clip;
    }

    // How far the ground passes under whatever is lowest, in one loop.
    [[nodiscard]] float stride_of(const Clip& clip) const {
        std::vector<std::pair<float, float>> steps;  // the height of the sole, and how far back it then went
        std::vector<glm::vec3> before = puppet_.outline(clip.frames.front());
        for (const Pose& frame : std::span(clip.frames).subspan(1)) {
            const std::vector<glm::vec3> after = puppet_.outline(frame);
            const std::size_t sole = puppet_.sole_in(before);
            steps.emplace_back(before[sole].y, before[sole].z - after[sole].z);
            before = after;
        }
        // A runner is in the air for up to half of the time.
        const auto count = static_cast<float>(steps.size());
        std::ranges::sort(steps);
        steps.resize(steps.size() / 2);
        std::ranges::sort(steps, {}, &std::pair<float, float>::second);
        return steps[steps.size() * 2 / 3].second * count;
    }

private:
    [[nodiscard]] Clip made_up(Motion motion) const {
        // Crawling and climbing need straight arms, which an idle on guard lacks.
        const Pose start = motion >= Motion::crawl ? puppet_.relaxed() : standing_;
        return recorded(motion, timing_of(motion).seconds, [&](float progress) {
            Pose pose = puppet_.grounded(puppet_.making(start, gesture_for(motion, progress, anatomy_)));
            float& height = pose.front().position.y;
            if (motion == Motion::run) height += 0.1f * square(std::sin(2.0f * pi * progress));
            if (motion == Motion::spawn) {
                const float top =
                    std::ranges::max(puppet_.outline(pose), {}, [](glm::vec3 point) { return point.y; }).y;
                height -= (top + 0.05f) * square(1.0f - progress);
            }
            return pose;
        });
    }

    // When, as a share of an attack, any part of the body moves fastest.
    [[nodiscard]] float blow_in(std::size_t animation) const {
        constexpr int steps = 40;
        float fastest = 0.0f;
        float blow = 0.5f;
        std::vector<glm::vec3> before;
        for (int step = steps / 8; step < steps * 3 / 4; ++step) {
            const float progress = static_cast<float>(step) / steps;
            const std::vector<glm::vec3> after = puppet_.outline(sample(animation, progress));
            for (std::size_t i = 0; i < before.size(); ++i) {
                // Only in front, or the drawing back might be taken for it.
                const float speed = glm::distance(before[i], after[i]) * saturate(0.5f + after[i].z);
                if (speed <= fastest) continue;
                fastest = speed;
                blow = progress;
            }
            before = after;
        }
        return blow;
    }

    [[nodiscard]] Pose sample(std::size_t animation, float progress) const {
        return figure_.pose_at(rig_, animation, progress * rig_.animations[animation].seconds);
    }

    [[nodiscard]] Clip borrowed(Motion motion, std::size_t animation) const {
        // Times are divided and multiplied by a loop's length, and must stay finite.
        const float length = std::clamp(rig_.animations[animation].seconds, 0.001f, 3600.0f);
        // One attack is both clips, parted just before its blow.
        const bool attack = motion == Motion::wind_up || motion == Motion::strike;
        const float blow = attack ? blow_in(animation) : 0.0f;
        const float release = std::max(blow - 0.12f, 0.5f * blow);
        const auto in_source = [&](float progress) {
            if (motion == Motion::wind_up) return release * progress;
            if (motion != Motion::strike) return progress;
            if (progress < blow_share) return glm::mix(release, blow, progress / blow_share);
            return glm::mix(blow, 1.0f, (progress - blow_share) / (1.0f - blow_share));
        };

        // The crowd moves the body, so travel is taken out of all but a fall.
        const glm::vec3 start = horizontal(sample(animation, 0.0f).front().position);
        const glm::vec3 travel = motion == Motion::die
                                     ? glm::vec3(0.0f)
                                     : horizontal(sample(animation, 1.0f).front().position) - start;
        const glm::vec3 astray = start - horizontal(figure_.pivots.front());
        const glm::vec3 offset = glm::length(astray) > 0.3f ? astray : glm::vec3(0.0f);
        const bool loops = timing_of(motion).loops;
        Clip clip = recorded(motion, loops ? length : timing_of(motion).seconds, [&](float progress) {
            Pose pose = sample(animation, in_source(progress));
            pose.front().position -= offset + travel * in_source(progress);
            return pose;
        });
        set_on_floor(clip, motion);
        return clip;
    }

    // A loop is moved as a whole, to keep its bounce.
    void set_on_floor(Clip& clip, Motion motion) const {
        std::vector<float> clearances;
        clearances.reserve(clip.frames.size());
        for (const Pose& frame : clip.frames) clearances.push_back(puppet_.clearance(frame));
        const float lowest = std::ranges::min(clearances);
        for (std::size_t i = 0; i < clearances.size(); ++i) {
            float& height = clip.frames[i].front().position.y;
            if (motion == Motion::spawn) {
                height -= clearances.back();
            } else {
                height -= clip.loops ? lowest : std::min(clearances[i], std::max(lowest, 0.0f));
            }
        }
    }

    const Rig& rig_;
    const Figure& figure_;
    const Anatomy& anatomy_;
    Puppet puppet_;
    Pose standing_;
};

}  // namespace

void add_clips(Character& character, const Rig& rig, const Figure& figure, const Anatomy& anatomy,
               std::vector<std::string>& warnings) {
    Choreographer choreographer(rig, figure, anatomy);
    std::vector<Clip>& clips = character.model.clips;
    for (std::size_t i = 0; i < timings.size(); ++i)
        clips.push_back(choreographer.clip_for(static_cast<Motion>(i)));
    if (rig.animations.empty()) {
        warnings.emplace_back(
            "it has no clips, so it moves by built-in gestures; export it with clips named "
            "idle, run, attack, hit and death to use its own");
    } else if (!choreographer.source_of(Motion::run)) {
        warnings.emplace_back(
            "none of its clips is named run, sprint or walk, so it runs by built-in gestures");
    }

    // Feet that slide a little look better than short legs that blur at the horde's speed.
    constexpr float shortest_stride = 2.4f;
    constexpr float shortest_crawl = 1.4f;
    const auto stride_of = [&](Motion motion) {
        return choreographer.stride_of(clips[static_cast<std::size_t>(motion)]);
    };
    character.stride = std::max(stride_of(Motion::run), shortest_stride);
    character.crawl_stride = std::max(stride_of(Motion::crawl), shortest_crawl);
    character.strike_seconds = blow_share * timing_of(Motion::strike).seconds;
}

}  // namespace swathe::mesh::fit
