#include "formats/gltf/write_skeleton.hpp"

#include <array>
#include <map>
#include <set>

namespace swathe::formats::gltf {
namespace {

using Json = nlohmann::json;
using mesh::Rig;

int root_above(const Rig& rig, int node) {
    while (rig.nodes[node].parent >= 0) node = rig.nodes[node].parent;
    return node;
}

void write_nodes(Document& document, const Rig& rig) {
    std::set<int> skin_roots;
    for (const Rig::Bone& bone : rig.bones) skin_roots.insert(root_above(rig, bone.node));
    // A skin's joints need a common root.
    const bool scattered = skin_roots.size() > 1;

    Json& roots = document.json["scenes"][0]["nodes"];
    for (const Rig::Node& node : rig.nodes) {
        const glm::quat turn = node.rest.rotation;
        Json entry{
            {"translation", json_list(node.rest.position)},
            {"rotation", json_list(glm::clamp(glm::vec4(turn.x, turn.y, turn.z, turn.w), -1.0f, 1.0f))},
            {"scale", json_list(node.scale)}};
        if (!node.name.empty()) entry["name"] = node.name;
        const auto index = static_cast<int>(document.add("nodes", entry));
        if (node.parent >= 0) {
            document.json["nodes"][node.parent]["children"].push_back(index);
        } else if (!scattered || !skin_roots.contains(index)) {
            roots.push_back(index);
        }
    }
    if (scattered) roots.push_back(document.add("nodes", {{"name", "skeleton"}, {"children", skin_roots}}));
}

void write_skin(Document& document, const Rig& rig) {
    Json joints;
    std::vector<glm::mat4> inverse_binds;
    std::set<int> taken;
    for (const Rig::Bone& bone : rig.bones) {
        inverse_binds.push_back(bone.inverse_bind);
        if (taken.insert(bone.node).second) {
            joints.push_back(bone.node);
            continue;
        }
        // A skin may name a node only once, so a second binding goes on a child that stands in the same
        // place.
        joints.push_back(document.add("nodes", {{"name", rig.nodes[bone.node].name + ".rebound"}}));
        document.json["nodes"][bone.node]["children"].push_back(joints.back());
    }
    document.add("skins",
                 {{"joints", joints}, {"inverseBindMatrices", document.add_accessor(inverse_binds)}});
}

// Channels often share their times and their values, and each accessor costs more JSON than data.
class KeyStore {
public:
    explicit KeyStore(Document& document) : document_(document) {}

    std::size_t times(const std::vector<float>& seconds) {
        const auto [entry, fresh] = times_.try_emplace(seconds);
        if (fresh) entry->second = document_.add_times(seconds);
        return entry->second;
    }

    std::size_t values(const Rig::Channel& channel) {
        if (channel.property != Rig::Property::rotation)
            return shared(std::vector<glm::vec3>(channel.values.begin(), channel.values.end()));
        std::vector<glm::vec4> turns = channel.values;
        for (glm::vec4& turn : turns) {
            // Quantised rotations are only nearly of unit length.
            const float length = glm::length(turn);
            if (channel.interpolation != Rig::Interpolation::cubic && std::abs(length - 1.0f) > 1e-4f)
                turn = length > 0.0f ? turn / length : glm::vec4(0.0f, 0.0f, 0.0f, 1.0f);
        }
        return shared(turns);
    }

private:
    template <class Value>
    std::size_t shared(const std::vector<Value>& values) {
        const std::string bytes(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
        const auto [entry, fresh] = values_.try_emplace({values.size(), bytes});
        if (fresh) entry->second = document_.add_accessor(values);
        return entry->second;
    }

    Document& document_;
    std::map<std::vector<float>, std::size_t> times_;
    std::map<std::pair<std::size_t, std::string>, std::size_t> values_;
};

// A clip whose longest channel was of morph weights would come out shorter, or empty, which glTF forbids.
// A node that stands still for the whole of it keeps its length.
std::vector<Rig::Channel> lasting_channels(Document& document, const Rig::Animation& animation, int& clock) {
    std::vector<Rig::Channel> channels = animation.channels;
    const auto lasts = [&](const Rig::Channel& channel) { return channel.times.back() >= animation.seconds; };
    if (std::ranges::any_of(channels, lasts)) return channels;
    if (clock < 0) {
        clock = static_cast<int>(document.add("nodes", {{"name", "clock"}}));
        document.json["scenes"][0]["nodes"].push_back(clock);
    }
    channels.push_back({.node = clock, .times = {animation.seconds}, .values = {glm::vec4(0.0f)}});
    return channels;
}

void write_animations(Document& document, const Rig& rig) {
    constexpr std::array paths{"translation", "rotation", "scale"};
    constexpr std::array interpolations{"STEP", "LINEAR", "CUBICSPLINE"};
    KeyStore keys(document);
    int clock = -1;
    for (const Rig::Animation& animation : rig.animations) {
        Json entry;
        if (!animation.name.empty()) entry["name"] = animation.name;
        for (const Rig::Channel& channel : lasting_channels(document, animation, clock)) {
            const Json target{{"node", channel.node},
                              {"path", paths[static_cast<std::size_t>(channel.property)]}};
            const std::size_t sampler = entry["samplers"].size();
            entry["channels"].push_back({{"sampler", sampler}, {"target", target}});
            entry["samplers"].push_back(
                {{"input", keys.times(channel.times)},
                 {"output", keys.values(channel)},
                 {"interpolation", interpolations[static_cast<std::size_t>(channel.interpolation)]}});
        }
        document.add("animations", std::move(entry));
    }
}

}  // namespace

void write_skeleton(Document& document, const Rig& rig) {
    write_nodes(document, rig);
    write_skin(document, rig);
    write_animations(document, rig);
}

}  // namespace swathe::formats::gltf
