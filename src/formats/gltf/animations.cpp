#include "formats/gltf/animations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "formats/gltf/accessors.hpp"

namespace swathe::formats::gltf {
namespace {

using mesh::Rig;

std::optional<Rig::Property> property_named(std::string_view path) {
    if (path == "translation") return Rig::Property::translation;
    if (path == "rotation") return Rig::Property::rotation;
    if (path == "scale") return Rig::Property::scale;
    return std::nullopt;
}

Rig::Interpolation interpolation_named(const File& file, std::string_view name, std::string_view place) {
    if (name == "STEP") return Rig::Interpolation::step;
    if (name == "LINEAR") return Rig::Interpolation::linear;
    if (name == "CUBICSPLINE") return Rig::Interpolation::cubic;
    file.fail(place, "has the unknown interpolation " + in_quotes(name));
}

std::vector<float> read_times(const File& file, int accessor, std::string_view place) {
    std::vector<float> times;
    for (const glm::vec4 time : read_vectors(file, accessor, 1)) times.push_back(time.x);
    if (!std::ranges::is_sorted(times)) file.fail(place, "has keys that go back in time");
    return times;
}

Rig::Animation read_animation(const File& file, const Binding& binding, int index) {
    const tinygltf::Animation& source = file.model.animations[index];
    const std::string place = File::place_of("animations", index);
    Rig::Animation animation{.name = source.name};
    for (const tinygltf::AnimationChannel& target : source.channels) {
        const tinygltf::AnimationSampler& sampler =
            file.at(source.samplers, target.sampler, place + ".samplers");
        std::vector<float> times = read_times(file, sampler.input, place);
        if (times.empty()) continue;
        animation.seconds = std::max(animation.seconds, times.back());
        const std::optional<Rig::Property> property = property_named(target.target_path);
        if (!property || target.target_node < 0) continue;

        Rig::Channel channel{binding.place_of(target.target_node), *property,
                             interpolation_named(file, sampler.interpolation, place), std::move(times),
                             read_vectors(file, sampler.output, property == Rig::Property::rotation ? 4 : 3)};
        const std::size_t per_key = channel.interpolation == Rig::Interpolation::cubic ? 3 : 1;
        if (channel.values.size() != per_key * channel.times.size())
            file.fail(place,
                      fmt::format("has {} values for {} keys", channel.values.size(), channel.times.size()));
        animation.channels.push_back(std::move(channel));
    }
    return animation;
}

// Channels may share their keys in the file, but each gets a copy.
void check_key_count(const File& file) {
    constexpr std::size_t most_keys = 20'000'000;
    std::size_t keys = 0;
    for (int index = 0; index < std::ssize(file.model.animations); ++index) {
        const tinygltf::Animation& source = file.model.animations[index];
        const std::string place = File::place_of("animations", index);
        for (const tinygltf::AnimationChannel& channel : source.channels)
            keys += element_count(file, file.at(source.samplers, channel.sampler, place + ".samplers").input);
        if (keys > most_keys)
            file.fail(place, "takes the clips past 20,000,000 keys", "export fewer or shorter clips");
    }
}

}  // namespace

std::vector<Rig::Animation> read_animations(const File& file, const Binding& binding) {
    check_key_count(file);
    std::vector<Rig::Animation> animations;
    animations.reserve(file.model.animations.size());
    for (int index = 0; index < std::ssize(file.model.animations); ++index)
        animations.push_back(read_animation(file, binding, index));
    return animations;
}

}  // namespace swathe::formats::gltf
